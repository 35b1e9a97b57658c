<camon version="1">
  <pursuit name="pursuit" transition="move" listed="true" target="@hero" fov="60" minDistance="4" maxDistance="6" altitude="2" occlusionThreshold="0.5"/>
</camon>
