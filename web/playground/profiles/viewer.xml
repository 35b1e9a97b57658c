<camon version="1">
  <!-- Try target="Robot1". With no
       inertia, it stops when the
       hand does. -->
  <viewer name="product"
    target="@hero" fov="35"
    yaw="155" pitch="12"
    inertia="0.2"/>
</camon>
