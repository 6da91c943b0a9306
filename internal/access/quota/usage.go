package quota

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// MaxUsageDays is how far back one call reads usage.
const MaxUsageDays = 366

// Totals count calls. Requests include the refused ones, which cost nothing.
// They are whole numbers, in the only form in which GraphQL can give one above two billion.
type Totals struct {
	Requests, Refused, Cost float64
}

// Usage is what a partner asked of one operation on one day.
type Usage struct {
	Day       register.Date
	Interface Interface
	Operation string
	Totals
}

type usageKey struct {
	accountID int64
	day       register.Date
	via       Interface
	operation string
}

func (m *Meter) count(key usageKey, more Totals) {
	m.mu.Lock()
	defer m.mu.Unlock()
	sum := m.pending[key]
	m.pending[key] = Totals{Requests: sum.Requests + more.Requests, Refused: sum.Refused + more.Refused, Cost: sum.Cost + more.Cost}
}

// Flush stores the usage that this node has counted. What it cannot store waits for the next time.
func (m *Meter) Flush(ctx context.Context) (err error) {
	m.flushing.Lock()
	defer m.flushing.Unlock()
	m.mu.Lock()
	batch := m.pending
	m.pending = map[usageKey]Totals{}
	m.mu.Unlock()

	for key, totals := range batch {
		if err == nil {
			err = dbsqlc.New(m.pool).PartnerUsageAdd(ctx, dbsqlc.PartnerUsageAddParams{
				AccountID: key.accountID, Day: string(key.day), Interface: string(key.via), Operation: key.operation,
				Requests: int64(totals.Requests), Refused: int64(totals.Refused), Cost: int64(totals.Cost),
			})
		}
		if err != nil {
			m.count(key, totals)
		}
	}
	if err != nil {
		return fmt.Errorf("store partners' usage: %w", err)
	}
	return nil
}

// Usage returns an account's usage over the last days, today first. It is for the account's owner and its managers.
func (m *Meter) Usage(ctx context.Context, account *auth.Account, days int) ([]Usage, error) {
	if err := auth.RequireOwnerOrManager(ctx, account); err != nil {
		return nil, err
	}
	if days < 1 || days > MaxUsageDays {
		return nil, fault.Invalid("days", "days must be between 1 and %d.", MaxUsageDays)
	}
	if err := m.Flush(ctx); err != nil {
		return nil, err
	}
	since := register.Today(m.config.Now()).AddDate(0, 0, 1-days)
	rows, err := dbsqlc.New(m.pool).PartnerUsageList(ctx, dbsqlc.PartnerUsageListParams{AccountID: account.ID, Since: string(since)})
	if err != nil {
		return nil, fmt.Errorf("read a partner's usage: %w", err)
	}
	usage := make([]Usage, len(rows))
	for i, row := range rows {
		usage[i] = Usage{
			Day: register.Date(row.Day), Interface: Interface(row.Interface), Operation: row.Operation,
			Totals: Totals{Requests: float64(row.Requests), Refused: float64(row.Refused), Cost: float64(row.Cost)},
		}
	}
	return usage, nil
}
