<?xml version="1.0" encoding="UTF-8"?>
<!-- Shots to play the game in. @hero is whoever you drive, and @target whoever Tab has picked. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- A third-person camera. Size, not distance, is asked for, so it suits a fox or a giant. The hero
       stands below the middle of the frame, which leaves the rest for where he is going. -->
  <profile name="follow-behind" key="4">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="14"/>
      <projectionSize size="0.42"/>
      <screenPosition y="0.64"/>
    </subject>
  </profile>

  <!-- The hero stands on a third of the frame, with the other two thirds ahead of him: lead moves him
       back from where he faces. Within the tolerance, a dead zone, the aim does not stir. -->
  <profile name="rule-of-thirds" key="5" fov="50">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="115" vertical="4" tolerance="3"/>
      <projectionSize size="0.6"/>
      <screenPosition y="0.62" lead="0.18" tolerance="0.02"/>
    </subject>
  </profile>

  <!-- Past the hero's shoulder, at the target. He is near and to the left; the target has the rest. -->
  <profile name="over-the-shoulder" key="6" fov="30">
    <subject name="@hero" part="shoulders">
      <visibility/>
      <projectionSize size="0.7"/>
      <screenPosition x="0.28" y="0.62"/>
      <height min="1.5" max="2"/>
      <inFrontOf subject="@target"/>
    </subject>
    <subject name="@target">
      <visibility/>
      <screenPosition x="0.64" y="0.45"/>
    </subject>
  </profile>

  <!-- Everyone at once. Visibility sets the distance; only the ninja has a say in the angle. In a
       crowd someone is always half hidden, so the threshold of 1 keeps the camera from dodging for ever. -->
  <profile name="all-seven" key="7" fov="55" occlusionThreshold="1">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="12" tolerance="3"/>
      <projectionSize size="0.5"/>
      <screenPosition y="0.76"/>
    </subject>
    <subject name="Robot1"><visibility/></subject>
    <subject name="Robot2"><visibility/></subject>
    <subject name="Robot3"><visibility/></subject>
    <subject name="Robot4"><visibility/></subject>
    <subject name="WalkingRobot1"><visibility/></subject>
    <subject name="WalkingRobot2"><visibility/></subject>
  </profile>

</camon>
