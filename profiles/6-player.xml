<?xml version="1.0" encoding="UTF-8"?>
<!-- Cameras for a player's hands. Each gives the user's turn in full, in the same frame. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- No angle is asked for, so the bearing is the user's, and the field minds only sight and room.
       Give the arm a recenterRate, and the view drifts round behind a hero who runs. -->
  <profile name="player">
    <subject name="@hero">
      <projectionSize size="0.42"/>
      <screenPosition y="0.63"/>
      <pitch min="-70" max="80"/>
    </subject>
    <arm recenterDelay="1.5" recenterRate="0"/>
    <limits patience="0.2"/>
  </profile>

  <!-- Over the shoulder. With no slip the eye starts and stops with the hero, so the crosshair never swims. -->
  <profile name="aim" fov="48">
    <subject name="@hero" part="shoulders">
      <projectionSize size="0.36"/>
      <pitch min="-70" max="75"/>
    </subject>
    <arm right="0.55" up="0.2" crosshair="true"/>
    <limits patience="0.2" slip="0.001"/>
  </profile>

  <!-- Behind the hero as he faces the target, wherever he turns, and high enough to see it over him. -->
  <profile name="lock-on" fov="65">
    <subject name="@hero" importance="3">
      <visibility/>
      <viewAngle horizontal="180" vertical="24" frame="others"/>
      <projectionSize size="0.5"/>
    </subject>
    <subject name="@target">
      <visibility/>
    </subject>
    <limits orbit="200" turn="300"/>
  </profile>

  <!-- Behind a car or a plane. It leans into a third of the bank; with bank="1" it loops as well. -->
  <profile name="vehicle" fov="65" bank="0.33">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="13"/>
      <projectionSize size="0.33"/>
      <screenPosition y="0.62"/>
    </subject>
  </profile>

  <!-- An angle in the world's frame never turns the view. This one looks along -Z, so +X is to the right. -->
  <profile name="side-on" fov="40">
    <subject name="@hero">
      <viewAngle horizontal="0" vertical="6" frame="world"/>
      <projectionSize size="0.28"/>
      <screenPosition y="0.6"/>
    </subject>
    <limits patience="0.2"/>
  </profile>

  <!-- Likewise, with -Z at the top of the picture. Under a roof the eye comes down. -->
  <profile name="top-down" fov="45">
    <subject name="@hero">
      <viewAngle horizontal="0" vertical="62" frame="world"/>
      <projectionSize size="0.12"/>
    </subject>
    <limits patience="0.2"/>
  </profile>

</camon>
