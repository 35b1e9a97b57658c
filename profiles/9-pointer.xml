<?xml version="1.0" encoding="UTF-8"?>
<!-- Cameras that the user moves with a pointer. They start on their target, if there is one, and follow nothing. -->
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- Over a map. To keep it there, add <mapBounds minX="-100" maxX="100" minZ="-100" maxZ="100"/>. -->
  <strategy name="strategy" target="@hero" fov="45" pitch="55" distance="30" minDistance="4" maxDistance="200" edgeWidth="0.03"/>

  <!-- Round a model of any size. With inertia="0" it stops when the hand does. -->
  <viewer name="viewer" target="@hero" fov="45" yaw="25" pitch="22" inertia="0.2"/>

</camon>
