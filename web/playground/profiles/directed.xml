<camon version="1">
  <!-- Pace is in seconds a shot. -->
  <director name="directed" pace="3.5">
    <candidate profile="auto-wide"/>
    <candidate profile="auto-behind"/>
    <candidate profile="auto-beside"/>
    <candidate profile="auto-low"/>
    <candidate profile="portrait" maxSpeed="0.5"/>
  </director>

  <!-- The other four are shipped. -->
  <profile name="portrait" focalLength="50">
    <subject name="@hero" part="torso">
      <visibility/>
      <viewAngle horizontal="30" vertical="5"/>
      <projectionSize size="0.6"/>
      <screenPosition x="0.4"/>
    </subject>
  </profile>
</camon>
