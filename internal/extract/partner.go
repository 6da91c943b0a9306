package extract

import (
	"archive/zip"
	"context"
	"io"
	"math"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/files/columns"
	"github.com/gias-register/gias/internal/files/format"
)

// CarryOver gives a partner's extract the id that it had in the old service. One that has another keeps it,
// unless replace is set. It is for the account's managers.
func (s *Service) CarryOver(ctx context.Context, email, name string, legacyID int, replace bool) (account *auth.Account, err error) {
	if _, err := auth.RequireGroup(ctx, auth.BackOffice, auth.Ops); err != nil {
		return nil, err
	}
	if legacyID < 1 || legacyID > math.MaxInt32 {
		return nil, fault.Invalid("legacyId", "an extract's id is a positive whole number")
	}
	err = db.InTx(ctx, s.pool, func(tx pgx.Tx) error {
		queries := dbsqlc.New(tx)
		if err := queries.ExtractDefinitionLock(ctx); err != nil {
			return err
		}
		if account, err = auth.AccountByEmail(ctx, tx, email); err != nil {
			return err
		}
		if err := auth.RequireOwnerOrManager(ctx, account); err != nil {
			return err
		}
		d, err := visible(auth.WithViewer(ctx, account.Viewer()))(queries.ExtractDefinitionGet(ctx, name))
		if fault.CodeOf(err) == fault.NotFound || (err == nil && !sameAccount(d.OwnerID, account.Viewer())) {
			return fault.Invalid("extract", "%s owns no extract named %.70q", account.Email, name)
		}
		if err != nil {
			return err
		}
		if d.LegacyID != nil && *d.LegacyID != legacyID && !replace {
			return fault.New(fault.Conflict, "The extract %s already has the id %d. To change it, ask to replace it.", d.Name, *d.LegacyID)
		}
		d.LegacyID = &legacyID
		if _, err := storeDefinition(ctx, queries, d); err != nil {
			return err
		}
		return auth.Log(ctx, tx, "extract.carry-over", d.Name, "")
	})
	return account, err
}

// companion is a file that SOAP sends in a fixed layout.
type companion struct {
	name   string
	layout *columns.Layout
	where  string
}

// WriteBundle writes what SOAP's GetExtract sends, all of one revision: the rows of an extract that this service
// returned, and then the links and memberships of its establishments, and every group.
func (s *Service) WriteBundle(ctx context.Context, archive *zip.Writer, d *Definition) error {
	ctx, err := actingFor(ctx, s.pool, d.RunAsID)
	if err != nil {
		return err
	}
	return s.inSnapshot(ctx, func(at *snapshot) error {
		main, err := s.openDefined(ctx, at, d)
		if err != nil {
			return err
		}
		if err := writeToZip(ctx, archive, d.Name+".csv", main); err != nil {
			return err
		}
		return s.writeCompanions(ctx, archive, at, d,
			companion{"links", columns.Links, "true"}, companion{"groups", columns.PartnerGroups, "true"},
			companion{"groupLinks", columns.PartnerMemberships, hasNotLeft})
	})
}

// WriteGroupBundle writes what SOAP's GetGroupExtract sends.
func (s *Service) WriteGroupBundle(ctx context.Context, archive *zip.Writer) error {
	return s.inSnapshot(ctx, func(at *snapshot) error {
		return s.writeCompanions(ctx, archive, at, &Definition{},
			companion{"groups", columns.GroupExtract, "true"}, companion{"links", columns.Memberships, hasNotLeft})
	})
}

func (s *Service) writeCompanions(ctx context.Context, archive *zip.Writer, at *snapshot, d *Definition, files ...companion) error {
	for _, file := range files {
		if file.name == d.Name {
			continue
		}
		rows := &records{snapshot: at, layout: file.layout, where: where.Of(file.where)}
		if file.layout.Table.Field("urn") != nil {
			if err := s.filter(ctx, rows, Query{Establishments: d.Query.Establishments}); err != nil {
				return err
			}
		}
		if err := writeToZip(ctx, archive, file.name+".csv", rows); err != nil {
			return err
		}
	}
	return nil
}

// AddToZip starts a compressed file.
func AddToZip(archive *zip.Writer, name string) (io.Writer, error) {
	return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
}

func writeToZip(ctx context.Context, archive *zip.Writer, name string, rows dataset) error {
	out, err := AddToZip(archive, name)
	if err != nil {
		return err
	}
	return writeRows(ctx, out, format.LegacyCSV, rows)
}
