<?xml version="1.0" encoding="UTF-8"?>
<!-- Directors, which choose and cut the shots themselves. They mirror a shot to keep to one side of
     the line, so each is written once, for either side. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- @hero and @target talk. Each shot is of its own target, and applies while that one has the floor. -->
  <director name="dialogue" transition="cut" pace="5">
    <candidate profile="talk-two-shot" shape="wide"/>
    <candidate profile="talk-shoulder" shape="wide" hero="@hero" target="@target" cue="@target" priority="0.8"/>
    <candidate profile="talk-shoulder" shape="wide" hero="@target" target="@hero" cue="@hero" priority="0.8"/>
    <candidate profile="talk-close-up" shape="wide" target="@target" cue="@target" priority="0.75"/>
    <candidate profile="talk-close-up" shape="wide" target="@hero" cue="@hero" priority="0.75"/>

    <candidate profile="talk-two-shot-tall" shape="tall"/>
    <candidate profile="talk-shoulder-tall" shape="tall" hero="@hero" target="@target" cue="@target" priority="0.8"/>
    <candidate profile="talk-shoulder-tall" shape="tall" hero="@target" target="@hero" cue="@hero" priority="0.8"/>
    <candidate profile="talk-close-up-tall" shape="tall" target="@target" cue="@target" priority="0.75"/>
    <candidate profile="talk-close-up-tall" shape="tall" target="@hero" cue="@hero" priority="0.75"/>
  </director>

  <!-- Covers @hero, wherever he goes. -->
  <director name="auto" transition="cut" pace="3.5">
    <candidate profile="auto-wide"/>
    <candidate profile="auto-behind"/>
    <candidate profile="auto-ahead"/>
    <candidate profile="auto-beside"/>
    <candidate profile="auto-low"/>
  </director>

  <!-- The shots below are for the directors, so they are not listed on the demo's pages. -->

  <profile name="talk-two-shot" listed="false" fov="40">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="78" vertical="6" frame="others" tolerance="3"/>
      <projectionSize size="0.7" tolerance="0.05"/>
    </subject>
    <subject name="@target">
      <visibility/>
    </subject>
  </profile>

  <!-- An upright frame has no room for two people side by side, so it sees them in depth. -->
  <profile name="talk-two-shot-tall" listed="false" fov="55">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="130" vertical="18" frame="others" tolerance="3"/>
      <projectionSize size="0.45" tolerance="0.1"/>
    </subject>
    <subject name="@target">
      <visibility/>
    </subject>
  </profile>

  <!-- The near shots stand on a tripod, so that a nod or a breath does not move them. -->
  <profile name="talk-shoulder" listed="false" fov="26" lock="eye">
    <subject name="@target" part="head" importance="2">
      <visibility/>
      <screenPosition x="0.6" y="0.33" tolerance="0.03"/>
    </subject>
    <subject name="@hero" part="head">
      <viewAngle horizontal="143" vertical="2" frame="others" weight="10" tolerance="2"/>
      <distance min="1.4" max="1.6"/>
    </subject>
  </profile>

  <profile name="talk-shoulder-tall" listed="false" fov="30" lock="eye">
    <subject name="@target" part="head" importance="2">
      <visibility/>
      <screenPosition x="0.66" y="0.28" tolerance="0.03"/>
    </subject>
    <subject name="@hero" part="head">
      <viewAngle horizontal="157" vertical="8" frame="others" weight="10" tolerance="2"/>
      <distance min="1.9" max="2.1"/>
    </subject>
  </profile>

  <profile name="talk-close-up" listed="false" fov="19" lock="eye">
    <subject name="@target" part="head">
      <visibility/>
      <viewAngle horizontal="-28" vertical="0" tolerance="3"/>
      <projectionSize size="0.55" tolerance="0.05"/>
      <screenPosition y="0.42" lead="0.2" tolerance="0.03"/>
    </subject>
  </profile>

  <profile name="talk-close-up-tall" listed="false" fov="22" lock="eye">
    <subject name="@target" part="head">
      <visibility/>
      <viewAngle horizontal="-28" vertical="0" tolerance="3"/>
      <projectionSize size="0.8" tolerance="0.05"/>
      <screenPosition y="0.36" lead="0.1" tolerance="0.03"/>
    </subject>
  </profile>

  <profile name="auto-wide" listed="false" fov="55">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="130" vertical="30" tolerance="10"/>
      <projectionSize size="0.22"/>
      <screenPosition y="0.58" lead="0.12"/>
    </subject>
  </profile>

  <profile name="auto-behind" listed="false" fov="60">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="180" vertical="12"/>
      <projectionSize size="0.5"/>
      <screenPosition y="0.6"/>
    </subject>
  </profile>

  <profile name="auto-ahead" listed="false" fov="50">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="22" vertical="6" tolerance="5"/>
      <projectionSize size="0.7"/>
      <screenPosition y="0.53" lead="0.15"/>
    </subject>
  </profile>

  <profile name="auto-beside" listed="false" fov="45">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="85" vertical="4" tolerance="5"/>
      <projectionSize size="0.55"/>
      <screenPosition y="0.56" lead="0.14"/>
    </subject>
  </profile>

  <profile name="auto-low" listed="false" fov="65">
    <subject name="@hero">
      <visibility/>
      <viewAngle horizontal="145" vertical="-10" tolerance="5"/>
      <projectionSize size="0.7"/>
      <screenPosition y="0.53" lead="0.15"/>
    </subject>
  </profile>

</camon>
