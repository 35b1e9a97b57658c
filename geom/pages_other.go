//go:build !linux

package geom

func preferHugePages[T any]([]T) {}
