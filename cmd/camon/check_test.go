package main

import (
	"os"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"paper.xml":    `<subject name="Robot1"><projectionSize subject="RobotW1" size="0,5"/></subject>`,
		"sequence.xml": `<sequence name="s"><shot profile="chase" seconds="2"/></sequence>`,
		"unquoted.xml": "\n<subject name=Robot1/>",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const understood = `<camon version="1">
  <profile transition="move" listed="true" fov="60" speed="1" iterations="1" occlusionThreshold="0.5">
    <subject name="Robot1" part="whole" importance="1">
      <projectionSize size="0.5" weight="1" tolerance="0.01"/>
    </subject>
  </profile>
  <sequence name="s" transition="move" listed="true">
    <shot profile="chase" seconds="2" transition="move"/>
  </sequence>
</camon>
`
	for _, c := range []struct {
		paths          []string
		status         int
		stdout, stderr string
	}{
		{[]string{"paper.xml", "sequence.xml"}, exitSuccess, understood, `warning: paper.xml:1:40: subject="RobotW1" is ignored`},
		{[]string{"."}, exitBadInput, "", `unquoted.xml:2:15: the value of name is not in quotes; write name="Robot1"`},
		{[]string{"absent.xml"}, exitBadInput, "", "absent.xml"},
		{[]string{t.TempDir()}, exitBadInput, "", "no .xml files"},
		{nil, exitBadUsage, "", "camon check --help"},
	} {
		var stdout, stderr strings.Builder
		status := run(append([]string{"check"}, c.paths...), &stdout, &stderr)
		if status != c.status || stdout.String() != c.stdout || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("check %v: status %d\n%s%s", c.paths, status, &stdout, &stderr)
		}
	}
}
