package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/cli/verify"
)

type verifyCommand struct {
	Repair bool     `help:"Rebuild what is derived, if it differs: the sharing projection and every cache."`
	Node   []string `placeholder:"URL" help:"A running node, whose search index and memory are compared too. Repeat it for more."`
}

func (c *verifyCommand) Run(ctx context.Context, s *session) error {
	return s.withApp(ctx, func(a *app.App) error {
		findings, err := runChecks(ctx, s, a, c.Node)
		if err == nil && c.Repair && differ(findings, true) {
			if _, err := sharing.Refresh(ctx, a.Pool); err != nil {
				return err
			}
			if _, err := a.Published.ClearCaches(ctx); err != nil {
				return err
			}
			// The nodes take a few seconds to rebuild, so they are not read again.
			s.printf("\nRebuilt the sharing projection, and told every node to drop its caches.\n\n")
			findings, err = runChecks(ctx, s, a, nil)
		}
		if err == nil {
			err = a.CheckKeys(ctx)
		}
		switch {
		case err != nil:
			return err
		case differ(findings, false):
			return errors.New("the register or its history is damaged, which no repair can settle: restore a backup")
		case differ(findings, true):
			return errors.New("derived data differs from the register: gias verify --repair rebuilds it")
		default:
			return nil
		}
	})
}

func differ(findings []verify.Finding, derived bool) bool {
	return slices.ContainsFunc(findings, func(f verify.Finding) bool { return f.Differences > 0 && f.Derived == derived })
}

func runChecks(ctx context.Context, s *session, a *app.App, nodes []string) ([]verify.Finding, error) {
	findings, err := verify.Database(ctx, a.Pool)
	if err != nil {
		return nil, err
	}
	defer func() { s.printFindings(findings) }()

	opened, err := verify.Sealed(ctx, a.Pool, a.Keyring)
	if err != nil {
		return nil, err
	}
	findings = append(findings, opened)
	if a.Config.RedisURL != "" {
		finding := verify.Finding{Check: "Redis holds what was published", Derived: true}
		if err := a.Published.AuditRedis(ctx, finding.Note); err != nil {
			return nil, err
		}
		findings = append(findings, finding)
	}
	for _, url := range nodes {
		finding, err := verify.Node(ctx, a.Pool, url)
		if err != nil {
			return nil, err
		}
		findings = append(findings, finding)
	}
	return findings, nil
}

func (s *session) printFindings(findings []verify.Finding) {
	for _, finding := range findings {
		if finding.Differences == 0 {
			s.printf("ok      %s\n", finding.Check)
		} else {
			s.printf("FAILED  %s: %d differ, such as %s\n", finding.Check, finding.Differences, strings.Join(finding.Examples, ", "))
		}
	}
}
