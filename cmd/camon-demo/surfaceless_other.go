//go:build !linux

package main

import "errors"

func openSurfaceless() (release func(), err error) { return nil, errors.ErrUnsupported }
