<?xml version="1.0" encoding="UTF-8"?>
<camon version="1">

  <!-- The camera of the demo's pillared hall: from above, through the roof, on the player's own bearing. -->
  <profile name="dojo" listed="false" fov="45" occlusionThreshold="1">
    <subject name="@hero">
      <projectionSize size="0.2"/>
      <pitch min="38" max="70"/>
    </subject>
    <arm/>
  </profile>

</camon>
