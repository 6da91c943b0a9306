package signin

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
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
	Category struct {
		ID string `json:"id"`
	} `json:"category"`
	URN string `json:"urn"`
	UID string `json:"uid"`
	// A local authority's code is here.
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

// scope returns nil for an organisation that is no school, trust or local authority.
func (o organisation) scope() *auth.Scope {
	switch o.Category.ID {
	case "001":
		if urn, err := strconv.Atoi(o.URN); err == nil {
			return &auth.Scope{Group: auth.School, URN: urn}
		}
	case "002":
		return &auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: o.EstablishmentNumber}
	case "010", "013", "014":
		if uid, err := strconv.Atoi(o.UID); err == nil {
			return &auth.Scope{Group: auth.Trust, UID: uid}
		}
	}
	return nil
}
