<?xml version="1.0" encoding="UTF-8"?>
<!-- Moves in time. None of their changes gives its seconds, so each lasts as long as the shot that plays it. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- Once round, at one speed. A sphere is as large from every side, so the distance holds; on an arm,
       walls bring the camera in and never turn it aside. -->
  <profile name="turntable" fov="40">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="0" vertical="15"/>
      <projectionSize size="0.85" sphere="true"/>
    </subject>
    <arm/>
    <change of="horizontal" to="360" easing="linear"/>
  </profile>

  <!-- From all of the hero to his head and shoulders. -->
  <profile name="push-in" fov="40">
    <subject name="@hero" part="shoulders">
      <visibility/>
      <viewAngle horizontal="20" vertical="3"/>
      <projectionSize size="0.18"/>
      <screenPosition y="0.36"/>
    </subject>
    <change of="size" to="0.7"/>
    <change of="y" to="0.5"/>
  </profile>

  <!-- Up and away from eye level, to show where he is. -->
  <profile name="crane" fov="50">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="-25" vertical="0"/>
      <projectionSize size="0.8" sphere="true"/>
    </subject>
    <change of="vertical" to="40"/>
    <change of="size" to="0.25"/>
  </profile>

  <!-- The size holds while the lens widens, so the camera closes in and the background falls away. -->
  <profile name="dolly-zoom" fov="18">
    <subject name="@hero" part="torso">
      <visibility/>
      <viewAngle horizontal="0" vertical="0"/>
      <projectionSize size="0.6"/>
    </subject>
    <change of="fov" to="65"/>
  </profile>

</camon>
