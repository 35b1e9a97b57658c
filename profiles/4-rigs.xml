<?xml version="1.0" encoding="UTF-8"?>
<!-- The classic cameras. The demo's F1 to F6 look them up by these names, so a rig of the
     same name in a file of yours takes that key over. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- Behind the hero, looking at a point ahead of him. Less tightness makes it trail in the turns. -->
  <chase name="chase" target="@hero" distance="4" height="2.2" sight="2" tightness="0.06" aimTightness="0.15"/>

  <!-- A camera on a wall: at the node FixedCamera, or at x, y, z in a scene that has none. -->
  <fixed name="fixed" target="@hero" anchor="FixedCamera" x="0" y="6" z="10" sight="2" fov="50"/>

  <firstPerson name="first-person" target="@hero" eyeLevel="0.92" fov="70"/>

  <!-- On a slack leash: it moves only when the hero is too near, too far or half hidden. -->
  <pursuit name="pursuit" target="@hero" minDistance="4" maxDistance="6" altitude="2" occlusionThreshold="0.5"/>

  <!-- Stays wherever the last camera left it, and turns to watch. -->
  <follow name="follow" target="@hero"/>

  <!-- Yours to fly. With form="target" it keeps looking at one point as it moves. -->
  <free name="free" target="@hero" form="free"/>

</camon>
