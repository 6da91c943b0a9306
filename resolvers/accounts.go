package resolvers

import (
	"context"
	"strconv"

	"github.com/gias-register/gias/graph/generated"
	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
)

func (queryResolver) Viewer(ctx context.Context) (*auth.Account, error) {
	return auth.ViewerFrom(ctx).Account, nil
}

func (r queryResolver) Account(ctx context.Context, email string) (*auth.Account, error) {
	account, err := r.Auth.Account(ctx, email)
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return account, err
}

func (r queryResolver) Accounts(ctx context.Context, search, group string, isDisabled *bool, first int, after *string) (*model.AccountConnection, error) {
	filter := auth.AccountFilter{Search: search, Group: auth.Group(group), Disabled: isDisabled}
	page, more, err := r.Auth.Accounts(ctx, filter, first, valueOrZero(after))
	edges, info := forwardPage[model.AccountEdge](page, more, after, func(a *auth.Account) string { return a.Email })
	return &model.AccountConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

func (r queryResolver) UserGroups(ctx context.Context) ([]*auth.UserGroup, error) {
	groups, err := r.Auth.UserGroups(ctx)
	return pointersTo(groups), err
}

func (r queryResolver) UserActivity(ctx context.Context, actor, action, subject string, first int, after *string) (*model.UserActivityConnection, error) {
	before, err := serialCursor(after)
	if err != nil {
		return nil, err
	}
	acts, more, err := r.Auth.Activities(ctx, auth.ActivityFilter{Actor: actor, Action: action, Subject: subject}, first, before)
	page := pointersTo(acts)
	edges, info := forwardPage[model.UserActivityEdge](page, more, after, func(a *auth.Activity) string { return strconv.FormatInt(a.ID, 10) })
	return &model.UserActivityConnection{Nodes: page, Edges: edges, PageInfo: info}, err
}

func (r mutationResolver) AddAccount(ctx context.Context, email string, scope auth.Scope, name string) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.Add(ctx, email, name, scope))
}

func (r mutationResolver) RenameAccount(ctx context.Context, email, name string, expectedName *string) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.Rename(ctx, email, name, expectedName))
}

func (r mutationResolver) GrantScope(ctx context.Context, email string, scope auth.Scope, name string) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.Grant(ctx, email, name, scope))
}

func (r mutationResolver) RemoveScope(ctx context.Context, email string, scope auth.Scope) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.RemoveScope(ctx, email, scope))
}

func (r mutationResolver) DisableAccount(ctx context.Context, email, reason string) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.Disable(ctx, email, reason))
}

func (r mutationResolver) EnableAccount(ctx context.Context, email string, expectedReason *string) (*model.AccountPayload, error) {
	return accountPayload(r.Auth.Enable(ctx, email, expectedReason))
}

func (r mutationResolver) CreateSignInLink(ctx context.Context, email string) (*model.SignInLinkPayload, error) {
	url, err := r.SignInLink(ctx, email)
	faults, err := userErrors(err)
	return &model.SignInLinkPayload{URL: nullIfZero(url), UserErrors: faults}, err
}

func (r mutationResolver) CreateToken(ctx context.Context, email *string, label string, days int) (*model.TokenPayload, error) {
	return tokenPayload(r.Auth.CreateToken(ctx, emailOrOwn(ctx, email), label, auth.Days(days)))
}

func (r mutationResolver) RotateToken(ctx context.Context, id string, overlapHours int) (*model.TokenPayload, error) {
	return tokenPayload(r.Auth.RotateToken(ctx, tokens.numberOrZero(id), auth.Hours(overlapHours)))
}

func (r mutationResolver) RevokeToken(ctx context.Context, id string) (*model.TokenPayload, error) {
	token, err := r.Auth.RevokeToken(ctx, tokens.numberOrZero(id))
	return tokenPayload(auth.IssuedToken{Token: token}, err)
}

func (r mutationResolver) SaveUserGroup(
	ctx context.Context, code, name string, scopeKind auth.ScopeKind, expectedName *string,
) (*model.UserGroupPayload, error) {
	group := auth.UserGroup{Code: auth.Group(code), Name: name, ScopeKind: scopeKind}
	if err := r.Auth.SaveUserGroup(ctx, group, expectedName); err != nil {
		faults, err := userErrors(err)
		return &model.UserGroupPayload{UserErrors: faults}, err
	}
	return &model.UserGroupPayload{UserGroup: &group}, nil
}

func accountPayload(account *auth.Account, err error) (*model.AccountPayload, error) {
	if err != nil {
		faults, err := userErrors(err)
		return &model.AccountPayload{UserErrors: faults}, err
	}
	return &model.AccountPayload{Account: account}, nil
}

func tokenPayload(issued auth.IssuedToken, err error) (*model.TokenPayload, error) {
	if err != nil {
		faults, err := userErrors(err)
		return &model.TokenPayload{UserErrors: faults}, err
	}
	return &model.TokenPayload{Token: &issued.Token, Secret: nullIfZero(issued.Secret)}, nil
}

// tokenID gives 0, which no token has, for text that is no id.
func emailOrOwn(ctx context.Context, email *string) string {
	if email != nil {
		return *email
	}
	return auth.ViewerFrom(ctx).Actor()
}

type accountResolver struct{ *Resolver }

// Account implements [generated.ResolverRoot].
func (r *Resolver) Account() generated.AccountResolver { return accountResolver{r} }

func (r accountResolver) Tokens(ctx context.Context, account *auth.Account) ([]*auth.Token, error) {
	tokens, err := r.Auth.Tokens(ctx, account)
	return pointersTo(tokens), err
}

type scopeResolver struct{}

// Scope implements [generated.ResolverRoot].
func (*Resolver) Scope() generated.ScopeResolver { return scopeResolver{} }

func (scopeResolver) URN(_ context.Context, scope *auth.Scope) (*int, error) {
	return nullIfZero(scope.URN), nil
}

func (scopeResolver) UID(_ context.Context, scope *auth.Scope) (*int, error) {
	return nullIfZero(scope.UID), nil
}

func (scopeResolver) LocalAuthorityCode(_ context.Context, scope *auth.Scope) (*string, error) {
	return nullIfZero(scope.LocalAuthorityCode), nil
}
