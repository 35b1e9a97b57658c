<camon version="1">
  <!-- Try size="0.7", or x="0.35". -->
  <profile name="play" fov="60" near="0.06">
    <subject name="@hero">
      <projectionSize size="0.42"/>
      <screenPosition x="0.5" y="0.63"/>
      <pitch min="-70" max="80"/>
    </subject>
    <!-- At a rate of 60, the view
         drifts behind a runner. -->
    <arm recenterDelay="1.5" recenterRate="0"/>
    <limits acceleration="52"/>
  </profile>
</camon>
