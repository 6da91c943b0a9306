package extract

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/memo"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/register"
)

const (
	// OnDemandPerHour is how many files a client may have made at the call, by each node. The standard set has 17.
	OnDemandPerHour    = 60
	maxOnDemandWaiting = 20
	maxClients         = 100_000
	// madeAfter is how far into a day its files are made.
	madeAfter = 10 * time.Minute
)

// onDemand shares out the making of files at the call. They are made one at a time, as anyone can ask.
type onDemand struct {
	turn, waiting *semaphore.Weighted
	allowances    memo.Cache[string, *rate.Limiter]
}

func newOnDemand() onDemand {
	return onDemand{
		turn: semaphore.NewWeighted(1), waiting: semaphore.NewWeighted(maxOnDemandWaiting),
		allowances: otter.Must(&otter.Options[string, *rate.Limiter]{MaximumSize: maxClients}),
	}
}

// inTurn runs work for a client, which is empty if clients have no limits.
func (o onDemand) inTurn(ctx context.Context, client string, now time.Time, work func() error) error {
	if !o.waiting.TryAcquire(1) {
		return fault.New(fault.Unavailable, "too many files are being made at the moment")
	}
	defer o.waiting.Release(1)
	allowance, _ := o.allowances.SetIfAbsent(client, rate.NewLimiter(rate.Every(time.Hour/OnDemandPerHour), OnDemandPerHour))
	if client != "" && !allowance.AllowN(now, 1) {
		return fault.New(fault.RateLimited, "this file has to be made for you, and you may have %d made an hour: try again in a minute", OnDemandPerHour)
	}
	if err := o.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer o.turn.Release(1)
	return work()
}

// download is a file with its content open.
type download struct {
	*File
	io.ReadSeekCloser
}

// obtain opens an extract's file of a day. A standard one that is not kept is made again from the register's past.
func (s *Service) obtain(ctx context.Context, d *Definition, f format.Format, day register.Date) (download, error) {
	file, err := s.Find(ctx, d, f, day)
	switch {
	case err == nil:
		content, err := s.Open(ctx, file)
		return download{file, content}, err
	case fault.CodeOf(err) != fault.NotFound || !d.IsStandard || day == "" || day > register.Today(s.config.Now()) || !slices.Contains(d.Formats, f):
		return download{}, err
	}
	revision, err := s.revisionOf(ctx, day)
	if err != nil {
		return download{}, err
	}
	s.config.Door.AllowFileTime(ctx)
	made := download{File: &File{Name: d.Name, Day: day, Format: f, Revision: &revision, PublishedAt: new(time.Time), isPublic: d.IsPublic}}
	err = s.onDemand.inTurn(ctx, s.config.Door.Client(ctx), s.config.Now(), func() error { return s.makeAgain(ctx, &made) })
	return made, err
}

// revisionOf returns the revision that a day's files show. For today and the register's first day, that is the last of the day.
func (s *Service) revisionOf(ctx context.Context, day register.Date) (int, error) {
	past := s.config.Published(ctx)
	beginning, err := past.Beginning()
	at := day.Start().Add(madeAfter)
	switch {
	case err != nil:
		return 0, err
	case beginning.IsZero():
		return 0, fault.New(fault.NotFound, "there is no file for %s, as the register is empty", day)
	case day.End().Before(beginning):
		return 0, fault.New(fault.NotFound, "there is no file for %s; this register's past begins on %s", day, register.Today(beginning))
	case at.Before(beginning) || day == register.Today(s.config.Now()):
		at = day.End()
	}
	return past.RevisionAt(at)
}

// makeAgain writes the whole file to disk first. So a failure has a status, and a slow client holds no transaction.
func (s *Service) makeAgain(ctx context.Context, made *download) error {
	disk, err := os.CreateTemp("", "gias-extract-")
	if err != nil {
		return err
	}
	sum := sha256.New()
	err = cmp.Or(os.Remove(disk.Name()), s.inSnapshot(ctx, func(at *snapshot) error {
		at, err := at.viewFor(ctx, Query{Past: &Past{Revision: *made.Revision}})
		if err != nil {
			return err
		}
		rows, err := openStandard(at, made.Name)
		if err != nil {
			return err
		}
		return writeRows(ctx, io.MultiWriter(disk, sum), made.Format, rows)
	}))
	if err == nil {
		_, err = disk.Seek(0, io.SeekStart)
	}
	if err != nil {
		return errors.Join(err, disk.Close())
	}
	made.ReadSeekCloser, made.SHA256 = disk, new(hex.EncodeToString(sum.Sum(nil)))
	return nil
}
