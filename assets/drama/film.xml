<camon version="1">
  <director name="film" hero="Ninja" target="Robot">
    <candidate profile="dialogue" maxSpeed="0.5"/>
    <candidate profile="auto" minSpeed="0.5"/>
    <candidate profile="pursued" minSpeed="0.5" priority="1"/>
  </director>

  <!-- The hero, and whoever is after him. -->
  <profile name="pursued" focalLength="28">
    <subject name="@hero" importance="3">
      <visibility/>
      <viewAngle horizontal="145" vertical="4" frame="others" tolerance="5"/>
      <projectionSize size="0.6"/>
    </subject>
    <subject name="@target">
      <visibility/>
    </subject>
  </profile>
</camon>
