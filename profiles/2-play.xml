<?xml version="1.0" encoding="UTF-8"?>
<!-- Shots to play the game in. @hero is whoever you drive, and @target whoever Tab has picked. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- A third-person camera in three lines. Size, not distance, is asked for, so it suits a fox or a giant. -->
  <profile name="follow-behind" key="4">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="18"/>
      <projectionSize size="0.42"/>
    </subject>
  </profile>

  <!-- The hero stands on a third of the frame, with the other two thirds ahead of him: lead moves him
       back from where he faces. Within the tolerance, a dead zone, the aim does not stir. -->
  <profile name="rule-of-thirds" key="5" fov="50">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="70" vertical="6" tolerance="10"/>
      <projectionSize size="0.5"/>
      <screenPosition x="0.5" y="0.6" lead="0.17" tolerance="0.02"/>
    </subject>
  </profile>

  <!-- Past the hero's shoulder, at the target. He is near and to the left; the target has the rest. -->
  <profile name="over-the-shoulder" key="6" fov="45">
    <subject name="@hero" part="shoulders">
      <visibility/>
      <projectionSize size="0.55"/>
      <screenPosition x="0.28" y="0.7"/>
      <height min="1.5" max="2"/>
      <inFrontOf subject="@target"/>
    </subject>
    <subject name="@target">
      <visibility/>
      <screenPosition x="0.64" y="0.45"/>
    </subject>
  </profile>

  <!-- Everyone at once. Visibility sets the distance; only the ninja has a say in the angle. -->
  <profile name="all-seven" key="7" fov="50">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="22" tolerance="10"/>
      <projectionSize size="0.5"/>
    </subject>
    <subject name="Robot1"><visibility/></subject>
    <subject name="Robot2"><visibility/></subject>
    <subject name="Robot3"><visibility/></subject>
    <subject name="Robot4"><visibility/></subject>
    <subject name="WalkingRobot1"><visibility/></subject>
    <subject name="WalkingRobot2"><visibility/></subject>
  </profile>

</camon>
