package progress

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestALogGetsNoBar(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	bar := Begin(log, "planning")
	bar.began = bar.began.Add(-time.Hour)
	bar.Show(0.5)
	bar.End()
	if text, err := os.ReadFile(log.Name()); err != nil || len(text) > 0 {
		t.Errorf("the log has %q: %v", text, err)
	}
}
