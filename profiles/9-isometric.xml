<?xml version="1.0" encoding="UTF-8"?>
<camon version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd">

  <!-- Parallel lines of sight along a cube's diagonal, so that the three axes are drawn equally long.
       The picture is 14 m high until the user's dolly zooms it. Nothing that hides the hero moves the eye. -->
  <profile name="isometric" viewHeight="14" occlusionThreshold="1">
    <subject name="@hero">
      <viewAngle horizontal="-45" vertical="35.264" frame="world"/>
      <distance min="40"/>
    </subject>
  </profile>

</camon>
