package signin

import (
	"context"
	"errors"
	"fmt"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
)

type claims struct {
	Email string `json:"email"`
	// DfE Sign-in verifies every address, and leaves this out.
	EmailVerified *bool        `json:"email_verified"`
	GivenName     string       `json:"given_name"`
	FamilyName    string       `json:"family_name"`
	Organisation  organisation `json:"organisation"`
}

// organisation is the one for which a person chose to act at DfE Sign-in.
type organisation struct {
	ID       string `json:"id"`
	Category struct {
		ID string `json:"id"`
	} `json:"category"`
	URN                 string `json:"urn"`
	UID                 string `json:"uid"`
	EstablishmentNumber string `json:"establishmentNumber"`
}

// readClaims reads both the ID token and the user information, as a provider may put a claim in either.
func readClaims(ctx context.Context, provider *oidc.Provider, tokens *oauth2.Token, idToken *oidc.IDToken) (claims, error) {
	var person claims
	if err := idToken.Claims(&person); err != nil {
		return person, fmt.Errorf("read the ID token: %w", err)
	}
	if provider.UserInfoEndpoint() != "" {
		info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
		if err != nil {
			return person, fmt.Errorf("fetch the user information: %w", err)
		}
		if info.Subject != idToken.Subject {
			return person, errors.New("the user information is about someone other than the ID token")
		}
		if err := info.Claims(&person); err != nil {
			return person, fmt.Errorf("read the user information: %w", err)
		}
	}
	if person.Email == "" || (person.EmailVerified != nil && !*person.EmailVerified) {
		return person, fault.New(fault.Forbidden, "The sign-in service has no verified email address for you.")
	}
	return person, nil
}

// scopeFor returns the scope that the organisation gives a person, if it is of a kind that gives any.
// DfE Sign-in lets people choose any of their organisations, whether or not they hold this service there.
func (o organisation) scopeFor(ctx context.Context, directory *dfesignin.Client, subject string) (scope *auth.Scope, err error) {
	scope = dfesignin.Organisation{Category: o.Category.ID, URN: o.URN, UID: o.UID, EstablishmentNumber: o.EstablishmentNumber}.Scope()
	if scope == nil || o.ID == "" {
		return nil, nil
	}
	holds, err := directory.HoldsService(ctx, subject, o.ID)
	if err != nil {
		return nil, fmt.Errorf("ask who holds the service: %w", err)
	}
	if !holds {
		return nil, fault.New(fault.Forbidden, "You do not have this service for that organisation. Ask its approver in DfE Sign-in to give it to you.")
	}
	return scope, nil
}
