<camon version="1">
  <profile name="everything" key="0" transition="cut" listed="false" fov="41" near="0.2" speed="1.5" iterations="2" occlusionThreshold="0.3">
    <subject name="A" part="head" importance="3">
      <visibility visibleFraction="0.8" weight="2" tolerance="0.05"/>
      <viewAngle horizontal="-30" vertical="12" weight="3" tolerance="4"/>
      <projectionSize size="0.6" weight="4" tolerance="0.1"/>
      <screenPosition x="0.3" y="0.4" lead="0.15" weight="5" tolerance="0.02"/>
      <distance min="2" max="9" weight="6" tolerance="0.25"/>
      <height min="-1" max="3" weight="7" tolerance="0.5"/>
      <leftOf subject="B" weight="8" tolerance="6"/>
      <rightOf subject="C" weight="9" tolerance="7"/>
      <inFrontOf subject="B" weight="10" tolerance="8"/>
    </subject>
    <subject name="B" part="shoulders" importance="1"/>
    <subject name="C" part="torso" importance="1"/>
    <subject name="D" part="legs" importance="1"/>
  </profile>
  <chase name="behind" transition="move" listed="true" target="A" fov="42" near="0.3" distance="5" height="3" sight="1" tightness="0.2" aimTightness="0.4" occlusionThreshold="0.1"/>
  <fixed name="wall" transition="move" listed="true" target="B" fov="43" near="0.4" anchor="Bracket" x="1" y="2" z="-3" sight="4" aimTightness="0.5"/>
  <firstPerson name="eyes" transition="move" listed="true" target="C" fov="44" near="0.05" eyeLevel="0.8" aimTightness="0.6"/>
  <pursuit name="tail" transition="move" listed="true" target="D" fov="45" near="0.5" minDistance="3" maxDistance="8" altitude="1" occlusionThreshold="0.2"/>
  <follow name="watch" transition="move" listed="true" target="A" fov="46" near="0.6" aimTightness="0.7"/>
  <free name="fly" transition="move" listed="true" target="B" fov="47" near="0.7" form="target"/>
  <sequence name="film" transition="move" listed="true">
    <shot profile="everything" seconds="1.5" transition="cut"/>
    <shot profile="tail" seconds="2" transition="move"/>
  </sequence>
</camon>
