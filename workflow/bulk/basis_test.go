package bulk_test

import (
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/bulk"
	"github.com/gias-register/gias/workflow/request"
)

func (o *office) download(user authtest.User, kind bulk.Kind, fields ...string) string {
	o.t.Helper()
	file, err := o.Bulk.Template(user.Context(o.t), bulk.Template{Kind: kind, Format: bulk.CSV, Fields: fields})
	require.NoError(o.t, err)
	return string(file.Content)
}

func TestAnEditedCellWhoseFieldHasMovedIsAConflictInThePreview(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	downloaded := o.download(o.authority, bulk.Establishments, "capacity", "town")
	o.Apply(apptest.Update(register.Establishments, larkfield, apptest.Fields{"capacity": "777"}), apptest.Update(register.Establishments, brook, apptest.Fields{"capacity": "777"}))
	edited := strings.NewReplacer("Larkfield,100,", "Larkfield,1036,", "Brook,100,Old Town", "Brook,100,Newtown").Replace(downloaded)

	var cells [][]any
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(edited, "\ufeff"))).ReadAll()
	require.NoError(t, err)
	for _, row := range rows {
		revision, isNumber := strconv.ParseFloat(row[4], 64)
		cells = append(cells, []any{row[0], row[1], row[2], row[3], map[bool]any{true: revision, false: row[4]}[isNumber == nil]})
	}
	for _, content := range []string{edited, strings.ReplaceAll(edited, ",", ";"), workbook(t, cells...)} {
		upload := o.preview(o.authority, content)
		require.Equal(t, 1, upload.Counts.Fails)
		o.requireSays(upload, `: Capacity of establishment 100001 has changed since you read it. It was "100", is now "777", and would become "1036".`)
	}
	o.run(o.authority, o.preview(o.authority, edited), bulk.Choice{ValidOnly: true})
	require.Equal(t, []string{"777", "777", "Newtown"}, []string{o.field(larkfield, "capacity"), o.field(brook, "capacity"), o.field(brook, "town")})
}

func TestASheetWithNoRevisionDoesNotUndoAChangeWithoutAWarning(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Update(register.Establishments, larkfield, apptest.Fields{"capacity": "777"}))
	upload := o.preview(o.authority, "URN,Capacity,Town\n100001,100,Newtown\n100002,100,Newtown\n")
	require.Equal(t, bulk.Counts{Applies: 2, Warnings: 1}, upload.Counts)
	o.requireSays(upload, "2 Would apply. Column B: This puts back what revision")
	_, err := o.Bulk.Confirm(o.authority.Context(t), upload.ID, bulk.Choice{})
	require.ErrorContains(t, err, "Acknowledge")
}

func TestARevisionThatIsNotTheRegistersIsRefused(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	upload := o.preview(o.authority, "URN,Town,Template revision\n100001,Newtown,9999\n100002,Newtown,old\n")
	o.requireSays(upload, "2 Would fail. Column C: This register has no revision 9999.", `3 Would fail. Column C: "old" is not a revision.`)
}

func TestARowLeftAsDownloadedDoesNotBringBackARemovedMembership(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	downloaded := o.download(o.academies, bulk.Memberships)
	o.Apply(workflow.Withdraw(register.Memberships, register.Key{ID: oak, Other: woodTrust}))
	upload := o.preview(o.academies, downloaded)
	require.Zero(t, upload.Counts.Changing())
	o.requireSays(upload, "has been removed since you read it")
}

func TestARunSupersedesOnlyWhatItsPreviewWarnedOf(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	ask := func(field string) {
		change := workflow.Set(register.Key{ID: larkfield}, register.Establishments.Field(field), "555")
		outcome, err := o.Requests.Propose(o.school.Context(t), request.Proposal{Changes: []workflow.Change{change}})
		require.NoError(t, err)
		require.Empty(t, outcome.Problems)
	}
	const content = "URN,Capacity,Number of pupils\n100001,200,150\n"
	ask("capacity")
	upload := o.preview(o.authority, content)
	require.Equal(t, bulk.Counts{Applies: 1, Warnings: 1}, upload.Counts)
	ask("numberOfPupils")
	upload = o.run(o.authority, upload, bulk.Choice{AcknowledgeWarnings: true})
	require.Equal(t, bulk.Refused, upload.State)
	o.requireSays(upload, "This would supersede request 2")
	require.Equal(t, bulk.Completed, o.run(o.authority, o.preview(o.authority, content), bulk.Choice{AcknowledgeWarnings: true}).State)
}
