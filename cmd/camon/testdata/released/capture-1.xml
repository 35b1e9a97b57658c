<camon version="1">
  <profile name="capture-1" transition="move" listed="true" fov="60" speed="1" iterations="1" occlusionThreshold="0.5">
    <subject name="@hero" part="whole" importance="1">
      <visibility visibleFraction="1" weight="1" tolerance="0"/>
      <viewAngle horizontal="179.5" vertical="14.6" weight="1" tolerance="0.5"/>
      <projectionSize size="0.418" weight="1" tolerance="0.01"/>
      <screenPosition x="0.5" y="0.641" lead="0" weight="1" tolerance="0"/>
    </subject>
  </profile>
</camon>
