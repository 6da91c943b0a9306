package frontend_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
)

func (p *person) upload(sheet string) *screen {
	p.t.Helper()
	return p.open("/workspace/uploads").choose(map[string]string{"changes.csv": sheet}).press("Upload and preview")
}

func TestAPreviewLeadsWithWhatNeedsAttention(t *testing.T) {
	w := startTown(t)
	var schools []workflow.Change
	sheet := new(strings.Builder)
	sheet.WriteString("URN,SchoolCapacity\n")
	for i := range 120 {
		schools = append(schools, apptest.Create(register.Establishments, 200000+i, apptest.Fields{
			"name": fmt.Sprint(map[int]string{0: "Same", 1: "Larger"}[i%2], " School ", i), "type": "01", "status": "1", "capacity": "100",
		}))
		fmt.Fprintf(sheet, "%d,%d\n", 200000+i, 100+i%2)
	}
	w.Apply(schools...)
	w.askForCapacity("210")

	preview := w.office.upload(sheet.String() + "100003,220\n100001,plenty\n").lacks("Same School")
	require.Regexp(t, `Unchanged 60.*Rows that fail.*Old Oak School.*Rows with a warning.*Elm School.*supersede.*Rows that change.*Larger School 1 `, preview.text())
	preview.follow("See all 60 rows").follow("Next").says("Larger School 119").lacks("Old Oak School")
	preview.fill("validOnly", "yes").fill("acknowledgeWarnings", "yes").enter("validOnly").says("Not confirmed")
	w.office.upload("URN,SchoolCapacity\n100003,200\n").says("Nothing would change").lacks("Confirm these changes")
}

func TestAnUploadSaysWhatBecameOfIt(t *testing.T) {
	w := startTown(t)
	require.NoError(t, w.StartWorkers(t.Context()))
	confirm := func(preview *screen) *screen {
		preview.press("Confirm these changes")
		awaitRun(t, w.Node, "bulk-update")
		return w.office.open(preview.address.Path)
	}
	done := confirm(w.office.upload("URN,SchoolCapacity\n100003,220\n")).says("Completed", "Applied").lacks("No approval needed")
	undoing := done.press("Preview undoing it")
	w.office.open(done.address.Path).says("Completed", "Preview undoing it")
	confirm(undoing).says("Elm School")

	w.office.open(done.address.Path).says("Undone").lacks("Completed", "Preview undoing it").follow("See the upload that undoes it").says("Reversal of")
	w.office.open("/workspace/uploads").says("Undone")
}
