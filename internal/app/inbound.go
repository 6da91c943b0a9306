package app

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/access/signin"
	"github.com/gias-register/gias/internal/ingest/geography"
	"github.com/gias-register/gias/internal/ingest/inbound"
	"github.com/gias-register/gias/internal/upstream/companieshouse"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/jobs"
	"github.com/gias-register/gias/jobs/console"
)

// InboundConfig holds the settings of the jobs that bring outside data in.
type InboundConfig struct {
	UKRLPURL           string `name:"ukrlp-url" placeholder:"URL" help:"UKRLP's SOAP service."`
	UKRLPStakeholderID int    `name:"ukrlp-stakeholder-id" placeholder:"N" help:"The number by which UKRLP knows this register."`

	CompaniesHouseURL   string `name:"companies-house-url" placeholder:"URL" help:"The Companies House public data API."`
	CompaniesHouseKey   string `name:"companies-house-key" placeholder:"KEY" help:"Its API key."`
	CompaniesHouseApply Switch `name:"companies-house-apply" default:"off" help:"Whether its differences apply at once, with no approval."`

	SignInAPIURL    string `name:"sign-in-api-url" placeholder:"URL" help:"DfE Sign-in's public API."`
	SignInClientID  string `name:"sign-in-client-id" placeholder:"ID" help:"The client id by which that API knows this register."`
	SignInAPISecret string `name:"sign-in-api-secret" placeholder:"SECRET" help:"The secret for that API."`

	GeographySource string `name:"geography-source" placeholder:"PATH|URL" help:"Where scheduled runs find the ONS Postcode Directory."`
	AreasSource     string `name:"areas-source" placeholder:"PATH|URL" help:"Where scheduled runs find the ONS lists of areas."`

	OverwriteLimit  float64       `name:"overwrite-limit" default:"10" help:"The percentage of records that a scheduled run may overwrite before it is held for ops."`
	UpstreamTimeout time.Duration `name:"upstream-timeout" placeholder:"DURATION" help:"How long one call to any of these may take, in place of each one's default."`

	// SignInRetryWait is the first wait between tries. Zero means the default.
	SignInRetryWait time.Duration `kong:"-"`
}

// Inbound holds the services behind those jobs.
type Inbound struct {
	Console     *console.Console
	Geography   *geography.Service
	UKPRNs      *inbound.UKPRNs
	Companies   *inbound.Companies
	AccountSync *inbound.Accounts
}

func (a *App) openInbound(context.Context) error {
	c := a.Config.InboundConfig
	if c.OverwriteLimit <= 0 || c.OverwriteLimit > 100 {
		return fmt.Errorf("GIAS_OVERWRITE_LIMIT is %g, and must be a percentage above 0", c.OverwriteLimit)
	}
	a.Console = console.New(a.Pool, a.Queue)

	a.Geography = geography.NewService(a.Pool, a.Writer)
	jobs.AddGeography(a.Queue, a.Geography, geography.Source{Address: c.GeographySource, Timeout: c.UpstreamTimeout})
	jobs.AddAreas(a.Queue, a.Geography, geography.Source{Address: c.AreasSource, Timeout: c.UpstreamTimeout})

	a.UKPRNs = inbound.NewUKPRNs(a.Pool, a.Writer, a.Requests,
		ukrlp.New(ukrlp.Config{URL: c.UKRLPURL, StakeholderID: c.UKRLPStakeholderID, Timeout: c.UpstreamTimeout}))
	jobs.AddUKPRN(a.Queue, a.UKPRNs, offUnless(map[string]bool{
		"GIAS_UKRLP_URL": c.UKRLPURL != "", "GIAS_UKRLP_STAKEHOLDER_ID": c.UKRLPStakeholderID != 0,
	}))

	a.Companies = inbound.NewCompanies(a.Pool, a.Writer, a.Requests, inbound.CompaniesConfig{
		Config: companieshouse.Config{URL: c.CompaniesHouseURL, Key: c.CompaniesHouseKey, Timeout: c.UpstreamTimeout},
		Apply:  c.CompaniesHouseApply.On,
	})
	jobs.AddCompaniesHouse(a.Queue, a.Companies, offUnless(map[string]bool{
		"GIAS_COMPANIES_HOUSE_URL": c.CompaniesHouseURL != "", "GIAS_COMPANIES_HOUSE_KEY": c.CompaniesHouseKey != "",
	}))

	a.AccountSync = inbound.NewAccounts(a.Pool, c.signInAPI(), a.Config.Now)
	jobs.AddAccountSync(a.Queue, a.AccountSync, c.signInAPIOff())
	return nil
}

func (c InboundConfig) signInAPI() *dfesignin.Client {
	return dfesignin.New(dfesignin.Config{
		URL: c.SignInAPIURL, ClientID: c.SignInClientID, Secret: c.SignInAPISecret, Timeout: c.UpstreamTimeout, RetryWait: c.SignInRetryWait,
	})
}

func (c InboundConfig) signInAPIOff() string {
	return offUnless(map[string]bool{
		"GIAS_SIGN_IN_API_URL": c.SignInAPIURL != "", "GIAS_SIGN_IN_CLIENT_ID": c.SignInClientID != "", "GIAS_SIGN_IN_API_SECRET": c.SignInAPISecret != "",
	})
}

// offUnless returns why a job is off, given whether each of its settings is set.
func offUnless(isSet map[string]bool) string {
	var missing []string
	for name, set := range isSet {
		if !set {
			missing = append(missing, name)
		}
	}
	if len(missing) == 0 {
		return ""
	}
	slices.Sort(missing)
	return "set " + strings.Join(missing, " and ")
}

// routeJobPages serves River's pages until the app is closed.
func (a *App) routeJobPages(ctx context.Context, mux *http.ServeMux) error {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	a.onClose(func() error { stop(); return nil })
	pages, err := a.Console.UI(ctx, signin.SignInPath)
	if err != nil {
		return err
	}
	mux.Handle(console.UIPath, pages)
	mux.Handle(console.UIPath+"/", pages)
	return nil
}
