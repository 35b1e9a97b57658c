//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a file the group and the owner of another, as far as the user may.
func keepOwner(file *os.File, old fs.FileInfo) {
	const unchanged = -1
	if owner, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(unchanged, int(owner.Gid))
		_ = file.Chown(int(owner.Uid), unchanged)
	}
}
