<camon version="1">
  <!-- With edgeWidth="0.03", a
       pointer at the edge scrolls
       the map. -->
  <strategy name="map"
    target="@hero" fov="45"
    pitch="50" distance="30"
    minDistance="4" maxDistance="90"
    edgeWidth="0"/>
</camon>
