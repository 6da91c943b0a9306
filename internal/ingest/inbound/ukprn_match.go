package inbound

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/workflow"
)

// providerUpdate is what UKRLP has changed between two times.
type providerUpdate struct {
	since, askedAt time.Time
	providers      []ukrlp.Provider
}

func (u *providerUpdate) isFull() bool { return u.since.Equal(ukrlp.Beginning) }

func (u *providerUpdate) fetch(ctx context.Context, source Providers) error {
	statuses := []ukrlp.Status{ukrlp.Active}
	if !u.isFull() {
		// A deactivated provider must give up its claims, or it would seem to contest its successor's.
		statuses = append(statuses, ukrlp.DeactivatedUnverified, ukrlp.DeactivatedVerified)
	}
	for _, status := range statuses {
		providers, err := source.UpdatedSince(ctx, u.since, status)
		if err != nil {
			return err
		}
		u.providers = append(u.providers, providers...)
	}
	return nil
}

// ukprnPass settles one scope.
type ukprnPass struct {
	scope  *ukprnScope
	update providerUpdate
	run    *queue.Run
	report *UKPRNReport

	// claims holds the UKPRNs that claim each identifier, and touched the identifiers that the update concerns.
	claims  map[string][]int
	touched map[string]bool

	checked, conflicts, changed int
	differences                 []difference
}

func (p *ukprnPass) updateClaims(ctx context.Context, queries *dbsqlc.Queries) error {
	scope := string(p.scope.name)
	// An empty answer to a full check is no reason to forget every provider.
	drop := dbsqlc.UKRLPClaimsDeleteParams{Scope: scope, Everything: p.update.isFull() && len(p.update.providers) > 0}
	add := dbsqlc.UKRLPClaimsAddParams{Scope: scope}
	for _, provider := range p.update.providers {
		ukprn := recordsql.Int4(provider.UKPRN)
		drop.Ukprns = append(drop.Ukprns, ukprn)
		for _, text := range p.scope.claimedBy(provider) {
			if identifier, ok := p.scope.canonicalIdentifier(text); ok && provider.IsActive && ukprn != 0 {
				add.Ukprns, add.Identifiers = append(add.Ukprns, ukprn), append(add.Identifiers, identifier)
			}
		}
	}
	dropped, err := queries.UKRLPClaimsDelete(ctx, drop)
	if err != nil {
		return fmt.Errorf("drop providers' claims: %w", err)
	}
	if err := queries.UKRLPClaimsAdd(ctx, add); err != nil {
		return fmt.Errorf("store providers' claims: %w", err)
	}
	claims, err := queries.UKRLPClaimsList(ctx, scope)
	if err != nil {
		return fmt.Errorf("read providers' claims: %w", err)
	}
	p.claims, p.touched = map[string][]int{}, map[string]bool{}
	for _, claim := range claims {
		p.claims[claim.Identifier] = append(p.claims[claim.Identifier], int(claim.UKPRN))
	}
	for _, identifier := range append(dropped, add.Identifiers...) {
		p.touched[identifier] = true
	}
	return nil
}

// compare checks the eligible records that the update concerns, and those that lack a UKPRN.
func (p *ukprnPass) compare(ctx context.Context, set *workflow.ChangeSet) error {
	records, err := set.Records(ctx)
	if err != nil {
		return err
	}
	scope, eligible := p.scope, 0
	err = records.Each(ctx, scope.fields(), func(values register.Values) {
		if !scope.isEligible(values.Get(scope.kind), values.Get(scope.status)) {
			return
		}
		eligible++
		identifier, ok := scope.canonicalIdentifier(values.Get(scope.identifier))
		if ok && (p.touched[identifier] || values.Get(scope.ukprn) == "") {
			p.check(values, p.claims[identifier])
		}
	})
	if err != nil {
		return err
	}
	p.run.Count(scope.noun()+"Checked", p.checked)
	p.run.Count("conflicts", p.conflicts)
	return p.run.CheckShare(overwritten(p.differences), eligible)
}

func (p *ukprnPass) check(values register.Values, claims []int) {
	p.checked++
	switch {
	case len(claims) > 1:
		p.conflicts++
		urn, uid := p.scope.key.Table.Subjects(values)
		p.report.Conflicts = append(p.report.Conflicts, UKPRNConflict{URN: urn, UID: uid, UKPRNs: claims})
	case len(claims) == 1 && claims[0] != values.Int(p.scope.ukprn):
		p.differences = append(p.differences, difference{workflow.Edit{Field: p.scope.ukprn, Value: strconv.Itoa(claims[0])}, values})
	}
}
