package extract

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db"
	"github.com/gias-register/gias/db/dbsqlc"
)

// Reseal seals each stored file's own key under the register's newest, and returns how many that changed.
func (s *Service) Reseal(ctx context.Context) (resealed int, err error) {
	rows, err := s.queries.ExtractFileSealedByOthers(ctx, s.config.Keyring.Prefix())
	if err != nil {
		return 0, fmt.Errorf("list the files under older keys: %w", err)
	}
	for _, row := range rows {
		key, err := s.config.Keyring.Open(fileKey, *row.SealedKey)
		if err != nil {
			continue // Its key has already gone, so it counts as missing and is made again.
		}
		sealed, err := s.config.Keyring.Seal(fileKey, key)
		if err == nil {
			err = s.queries.ExtractFileReseal(ctx, dbsqlc.ExtractFileResealParams{ID: row.ID, Old: *row.SealedKey, New: sealed})
		}
		if err != nil {
			return resealed, fmt.Errorf("reseal file %s: %w", row.ID, err)
		}
		resealed++
	}
	return resealed, nil
}

// encryptPlain stores again the accounts' files that the first release stored as they are served.
func (s *Service) encryptPlain(ctx context.Context) error {
	if !s.config.Keyring.CanSeal() {
		return nil
	}
	ids, err := s.queries.ExtractFilePlain(ctx)
	for _, id := range ids {
		err = errors.Join(err, db.InTx(ctx, s.pool, func(tx pgx.Tx) error { return s.encrypt(ctx, dbsqlc.New(tx), id) }))
	}
	return err
}

// encrypt leaves the plain copy for [Service.CheckStorage] to delete, once the record no longer leads to it.
func (s *Service) encrypt(ctx context.Context, queries *dbsqlc.Queries, id uuid.UUID) error {
	row, err := queries.ExtractFileLockPlain(ctx, id)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil // Another sweep has it.
	} else if err != nil {
		return err
	}
	file := fileOf(row)
	spool, err := s.newSpool(file)
	if err != nil {
		return err
	}
	defer spool.disk.Close()
	if err = s.copyStored(ctx, spool, file); err == nil {
		err = s.put(ctx, file, spool)
	}
	if err != nil {
		return fmt.Errorf("encrypt file %s: %w", id, err)
	}
	return queries.ExtractFilePacked(ctx, dbsqlc.ExtractFilePackedParams{ID: id, Blocks: file.blocks, SealedKey: file.sealedKey})
}
