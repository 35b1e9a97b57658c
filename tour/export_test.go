package tour

// DefaultProfile lets tests give a walkthrough its usual framing by name.
var DefaultProfile = defaultProfile
