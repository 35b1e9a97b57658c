package world

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"camon/assets"
)

// maxFileBytes is the size past which the glTF reader refuses a file.
const maxFileBytes = 1 << 30

// Digest returns the SHA-256 of a file, or for no path that of the demo's level.
// The path can come from a recording, so it is looked at before it is opened:
// opening a pipe waits for a writer. An error leaves naming the file to the caller.
func Digest(path string) (string, error) {
	if path == "" {
		data, err := assets.FS.ReadFile(levelFile)
		return fmt.Sprintf("%x", sha256.Sum256(data)), err
	}
	digest, err := digestFile(path)
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return digest, err
}

func digestFile(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("it is a folder, a pipe or a device, not a file")
	case info.Size() > maxFileBytes:
		return "", fmt.Errorf("it is over a scene's limit of %d MiB", maxFileBytes>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.CopyN(hash, file, info.Size())
	return hex.EncodeToString(hash.Sum(nil)), err
}
