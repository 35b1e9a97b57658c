<?xml version="1.0" encoding="UTF-8"?>
<!-- Several players on one screen. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- One to four players, from a fixed side so that their sticks keep their meaning. It backs away until all fit,
       and leaves what is in the way for the game to fade. -->
  <profile name="party" fov="40" occlusionThreshold="1">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="0" vertical="35" frame="world"/>
      <projectionSize size="0.2"/>
    </subject>
    <subject name="Player2" optional="true">
      <visibility/>
      <viewAngle horizontal="0" vertical="35" frame="world"/>
      <projectionSize size="0.2"/>
    </subject>
    <subject name="Player3" optional="true">
      <visibility/>
      <viewAngle horizontal="0" vertical="35" frame="world"/>
      <projectionSize size="0.2"/>
    </subject>
    <subject name="Player4" optional="true">
      <visibility/>
      <viewAngle horizontal="0" vertical="35" frame="world"/>
      <projectionSize size="0.2"/>
    </subject>
  </profile>

</camon>
