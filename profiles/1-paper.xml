<?xml version="1.0" encoding="UTF-8"?>
<!-- The three listings of Burelli and Jhala, "CamOn: A Real-Time Autonomous Camera Control System" (2009). -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- Listing 1. The paper's three constraints fix one picture: all of the robot, as large as the
       frame allows, from its right and above. Drag the camera away, and it comes back. -->
  <profile name="right-profile" key="1">
    <subject name="Robot1" importance="1.0">
      <visibility visibleFraction="1.0"/>
      <viewAngle horizontal="100" vertical="45"/>
      <projectionSize size="1.0"/>
    </subject>
  </profile>

  <!-- Listing 2, over-constrained. Two robots that walk opposite ways cannot both be seen from the
       front, nor both fill the frame. Visibility is met first, and the rest is a compromise.
       Raise one robot's importance, and the camera sides with it. -->
  <profile name="two-shot" key="2">
    <subject name="WalkingRobot1" importance="1.0">
      <visibility visibleFraction="1.0"/>
      <viewAngle horizontal="-30" vertical="10"/>
      <projectionSize size="1.0"/>
    </subject>
    <subject name="WalkingRobot2" importance="1.0">
      <visibility visibleFraction="1.0"/>
      <viewAngle horizontal="-30" vertical="10"/>
      <projectionSize size="1.0"/>
    </subject>
  </profile>

  <!-- Listing 3, under-constrained. No angle is asked for, so the side is yours to choose. -->
  <profile name="two-shot-free" key="3">
    <subject name="WalkingRobot1" importance="1.0">
      <visibility visibleFraction="1.0"/>
      <projectionSize size="1.0"/>
    </subject>
    <subject name="WalkingRobot2" importance="1.0">
      <visibility visibleFraction="1.0"/>
      <projectionSize size="1.0"/>
    </subject>
  </profile>

</camon>
