<?xml version="1.0" encoding="UTF-8"?>
<!-- What the demo plays at the start: the place, the robots to avoid, and the ninja. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- A cut starts a shot at its best, and so is a still picture unless the subject moves. A move
       takes time out of the shot's seconds, and makes the camera travel. -->
  <sequence name="intro" transition="cut">
    <shot profile="intro-temple" seconds="1" transition="cut"/>
    <shot profile="intro-guards" seconds="5"/>
    <shot profile="intro-patrol" seconds="2.5" transition="cut"/>
    <shot profile="intro-sentry" seconds="4"/>
    <shot profile="intro-gate" seconds="0.5" transition="cut"/>
    <shot profile="intro-ninja" seconds="4"/>
    <shot profile="chase" seconds="3"/>
  </sequence>

  <!-- The shots below are for the intro alone, so they are not listed on the demo's pages. -->

  <!-- To show a place, film what stands in it: small, and low in the frame. -->
  <profile name="intro-temple" listed="false" fov="55">
    <subject name="Robot3">
      <visibility/>
      <viewAngle horizontal="-20" vertical="12"/>
      <distance min="29" max="30"/>
      <screenPosition x="0.5" y="0.6"/>
    </subject>
  </profile>

  <!-- A low speed turns the way to a shot into a slow crane. -->
  <profile name="intro-guards" listed="false" fov="55" speed="0.25">
    <subject name="Robot3">
      <visibility/>
      <viewAngle horizontal="0" vertical="0"/>
      <projectionSize size="0.3"/>
      <screenPosition x="0.28" y="0.77"/>
    </subject>
    <subject name="Robot4">
      <visibility/>
      <viewAngle horizontal="0" vertical="0"/>
      <projectionSize size="0.3"/>
    </subject>
  </profile>

  <!-- A tracking shot is only a shot of someone who walks. -->
  <profile name="intro-patrol" listed="false" fov="45">
    <subject name="WalkingRobot1">
      <visibility/>
      <viewAngle horizontal="-50" vertical="0"/>
      <projectionSize size="0.75"/>
      <screenPosition y="0.56" lead="0.15"/>
    </subject>
  </profile>

  <profile name="intro-sentry" listed="false" fov="50" speed="0.45">
    <subject name="Robot1" part="torso">
      <visibility/>
      <viewAngle horizontal="25" vertical="-12"/>
      <projectionSize size="0.8"/>
      <screenPosition y="0.55" lead="0.2"/>
    </subject>
  </profile>

  <!-- A cut to a wide shot, and then a slow move to a close one from the same side, is a push in. -->
  <profile name="intro-gate" listed="false" fov="45">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="0" vertical="0"/>
      <projectionSize size="0.28"/>
      <screenPosition y="0.75"/>
    </subject>
  </profile>

  <profile name="intro-ninja" listed="false" fov="45" speed="0.35">
    <subject name="@hero" part="torso">
      <visibility/>
      <viewAngle horizontal="-20" vertical="-8"/>
      <projectionSize size="0.75"/>
      <screenPosition y="0.56" lead="0.2"/>
    </subject>
  </profile>

</camon>
