package camera

// Still is a driver that holds one pose.
type Still Pose

// Update returns the pose.
func (s Still) Update(float64, Input) Pose { return Pose(s) }

// Save implements [Saver]. There is nothing to save.
func (Still) Save() []byte { return nil }

// Restore implements [Saver].
func (Still) Restore([]byte) error { return nil }
