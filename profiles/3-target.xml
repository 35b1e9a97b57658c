<?xml version="1.0" encoding="UTF-8"?>
<!-- The standard shots of film, of whichever character Tab has picked. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- A part of a subject is framed as if it were all of it. A narrow lens flatters a face. -->
  <profile name="close-up" key="8" fov="35">
    <subject name="@target" part="shoulders">
      <visibility/>
      <viewAngle horizontal="25" vertical="4"/>
      <projectionSize size="0.9"/>
    </subject>
  </profile>

  <!-- From the waist up. -->
  <profile name="medium" key="9" fov="40">
    <subject name="@target" part="torso">
      <visibility/>
      <viewAngle horizontal="-25" vertical="5"/>
      <projectionSize size="0.85"/>
    </subject>
  </profile>

  <!-- The whole figure, and where it stands. -->
  <profile name="long" key="0" fov="50">
    <subject name="@target">
      <visibility/>
      <viewAngle horizontal="30" vertical="10"/>
      <projectionSize size="0.35"/>
    </subject>
  </profile>

  <!-- From its left, with room on the side that it faces. -->
  <profile name="left-profile" fov="40">
    <subject name="@target">
      <visibility/>
      <viewAngle horizontal="-90" vertical="4"/>
      <projectionSize size="0.75"/>
      <screenPosition lead="0.12"/>
    </subject>
  </profile>

  <!-- From its right. The name right-profile belongs to the paper's shot of Robot1. -->
  <profile name="right-profile-target" fov="40">
    <subject name="@target">
      <visibility/>
      <viewAngle horizontal="90" vertical="4"/>
      <projectionSize size="0.75"/>
      <screenPosition lead="0.12"/>
    </subject>
  </profile>

  <!-- From below through a wide lens, anyone towers. The floor stops the camera, if the angle does not. -->
  <profile name="low-angle" fov="65">
    <subject name="@target">
      <visibility/>
      <viewAngle horizontal="25" vertical="-18"/>
      <projectionSize size="0.8"/>
    </subject>
  </profile>

  <!-- Straight down, with the subject facing the top of the picture. -->
  <profile name="top" fov="50">
    <subject name="@target">
      <visibility/>
      <viewAngle horizontal="180" vertical="90"/>
      <projectionSize size="0.2"/>
    </subject>
  </profile>

</camon>
