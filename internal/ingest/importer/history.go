package importer

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// MonthlyTurnover is what each month between two downloads adds to [MaxLoss] for links, memberships and governors.
// A governor's term is four years.
const MonthlyTurnover = 0.03

// History is downloads of many days, to be applied oldest first.
type History struct {
	// Due are the days still to be applied, and Done counts those that an earlier run applied.
	Due  []Download
	Done int
}

// PlanHistory finds the days that the files are of, and which of them the register lacks. It reads no table.
// It refuses files that would have to go before something that the register holds.
func PlanHistory(ctx context.Context, conn dbsqlc.DBTX, files []LocalFile, today register.Date) (History, error) {
	series, err := seriesOf(ctx, files, today)
	if err != nil {
		return History{}, err
	}
	queries := dbsqlc.New(conn)
	rows, err := queries.HistoryFileList(ctx)
	if err != nil {
		return History{}, fmt.Errorf("read which files have been applied: %w", err)
	}
	applied := make(map[dbsqlc.HistoryFileListRow]bool, len(rows))
	for _, row := range rows {
		applied[row] = true
	}
	var history History
	for _, download := range series {
		isNew := func(p part) bool {
			return !applied[dbsqlc.HistoryFileListRow{Day: string(download.Day), Name: p.identity(), Size: p.size}]
		}
		if !slices.ContainsFunc(download.parts, isNew) {
			history.Done++
			continue
		}
		if len(history.Due) == 0 {
			if err := checkOrder(ctx, queries, download.Day, download.parts[slices.IndexFunc(download.parts, isNew)].Name); err != nil {
				return History{}, err
			}
		}
		history.Due = append(history.Due, download)
	}
	return history, nil
}

// identity leaves out the file's folder, which may move between runs.
func (p part) identity() string { return strings.ToValidUTF8(path.Base(p.Name), "?") }

func checkOrder(ctx context.Context, queries *dbsqlc.Queries, day register.Date, name string) error {
	last, err := queries.HistoryLastDay(ctx)
	if err != nil {
		return fmt.Errorf("find the register's latest day: %w", err)
	}
	if register.Date(last) <= day {
		return nil
	}
	return fault.New(fault.Conflict, "%s is of %s, and this register already holds %s. Its past cannot be added to.\n"+
		"To have both, import every date, the latest too, into an empty register, and then serve that:\n"+
		"  gias import --history --data-dir NEW-FOLDER OLD-FILES LATEST-FILES\n"+
		"With DATABASE_URL, name an empty database there instead. Accounts, and edits made here, are in no official file and stay here",
		name, day.Long(), register.Date(last).Long())
}

// Import applies a day's files as whole downloads, in one revision that is dated at the start of that day.
// It fills in the request's files. An error means that nothing changed.
func (d Download) Import(ctx context.Context, writer *workflow.Writer, request Request) (*Report, error) {
	request.Complete, request.download, request.At = true, &d, d.Day.Start()
	for _, p := range d.parts {
		file, opened, err := p.open()
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		request.Files = append(request.Files, file)
	}
	return Import(ctx, writer, request)
}

// closeDay stores what the day brought about by itself, as the daily job would have, and that its files have been applied.
func (r *run) closeDay(ctx context.Context) error {
	d := r.download
	if d == nil {
		return nil
	}
	// Now that the set has the revision lock, nothing later can slip in.
	if err := checkOrder(ctx, r.queries, d.Day, d.parts[0].Name); err != nil {
		return err
	}
	if _, err := r.set.TurnTerms(ctx); err != nil {
		return err
	}
	applied := dbsqlc.HistoryFileAddParams{Day: string(d.Day)}
	for _, p := range d.parts {
		applied.Names, applied.Sizes = append(applied.Names, p.identity()), append(applied.Sizes, p.size)
	}
	if err := r.queries.HistoryFileAdd(ctx, applied); err != nil {
		return fmt.Errorf("record the files of %s: %w", d.Day, err)
	}
	return nil
}

// maxLoss returns the share of a table's imported records that whole downloads may lack unforced.
func (r *run) maxLoss(p *plan) float64 {
	const hoursPerMonth = 730
	if r.download == nil || p.isRecords() || p.lastDay == "" {
		return MaxLoss
	}
	return MaxLoss + MonthlyTurnover*float64(int(r.download.Day.Time().Sub(p.lastDay.Time()).Hours())/hoursPerMonth)
}
