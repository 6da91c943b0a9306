package cli

import (
	"context"

	"github.com/gias-register/gias/internal/mirror"
)

type mirrorCommand struct {
	Server string `arg:"" name:"url" help:"The address of the gias to copy."`

	Into   string `env:"GIAS_MIRROR_INTO" required:"" placeholder:"POSTGRES_URL" help:"The database that gets the copy."`
	Schema string `env:"GIAS_MIRROR_SCHEMA" default:"gias_mirror" help:"The schema for its tables."`
	Once   bool   `env:"GIAS_MIRROR_ONCE" help:"Stop once the copy is up to date."`

	Tables         []string `env:"GIAS_MIRROR_TABLES" group:"Filters" placeholder:"TABLE" help:"Only these tables, such as establishments,groups, beside the codes."`
	LocalAuthority []string `env:"GIAS_MIRROR_LOCAL_AUTHORITY" group:"Filters" placeholder:"CODE" help:"Only the establishments in these authorities, with their records."`
	Trust          []int    `env:"GIAS_MIRROR_TRUST" group:"Filters" placeholder:"UID" help:"Only these groups and their present and past members, with their records."`
	URN            []int    `env:"GIAS_MIRROR_URN" group:"Filters" placeholder:"URN" help:"Only these establishments, with their records. Adds to --uid."`
	UID            []int    `env:"GIAS_MIRROR_UID" group:"Filters" placeholder:"UID" help:"Only these groups, with their records. Adds to --urn."`
}

func (c *mirrorCommand) Run(ctx context.Context, s *session) error {
	isTold := false
	return mirror.Run(ctx, mirror.Config{
		Server: c.Server, Database: c.Into, Schema: c.Schema, Once: c.Once, Logger: s.config.Logger(s.stderr),
		Filter: mirror.Filter{Tables: c.Tables, Scope: mirror.Scope{URNs: c.URN, UIDs: c.UID, LocalAuthorityCodes: c.LocalAuthority, TrustUIDs: c.Trust}},
		Reached: func(revision int) {
			if !isTold {
				s.printf("The schema %s is up to date, at revision %d.\n", c.Schema, revision)
			}
			isTold = true
		},
	})
}
