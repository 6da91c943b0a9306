package jobs_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/upstream/dfesignin"
	"github.com/gias-register/gias/internal/upstream/dfesignin/dfesignintest"
)

// signInAs signs a person in through the provider, and returns their session. One who is new gets authority 201.
func signInAs(t *testing.T, n node, subject, email string) string {
	t.Helper()
	session, err := n.Auth.SignInByProvider(t.Context(), auth.Identity{
		Issuer: "https://provider.example", Subject: subject, Email: email,
		FirstScope: func(context.Context) (*auth.Scope, error) {
			return &auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "201"}, nil
		},
	})
	require.NoError(t, err)
	return session
}

func holderFor(subject, authority string) dfesignintest.User {
	return dfesignintest.User{
		ID: subject, Email: subject + "@example.org", Status: 1, Updated: time.Now(),
		Organisation: dfesignin.Organisation{ID: "O" + authority, Category: "002", EstablishmentNumber: authority},
	}
}

func TestAccountSyncGoesByIdentityNotEmail(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	session := signInAs(t, n, "a1", "pat@example.org")
	token, err := n.Auth.CreateToken(authtest.Operator(t), "pat@example.org", "", auth.Day)
	require.NoError(t, err)
	signInAs(t, n, "b2", "sam@example.org")
	fake.Users = []dfesignintest.User{disabledUser("A1", "pat.married@example.org"), holderFor("B2", "201"), disabledUser("C3", "sam@example.org")}

	require.Subset(t, n.run(accountJob).Counts, queue.Counts{"users": 2, "disabled": 1, "noAccount": 1})
	require.Equal(t, "pat@example.org", n.text(disabledEmails))
	_, err = n.Auth.AuthenticateSession(t.Context(), session)
	require.ErrorIs(t, err, auth.ErrBadCredentials)
	require.Equal(t, "UNAUTHENTICATED", n.WithToken(token.Secret).Post(`{ revision }`, nil).ErrorCode())
}

func TestAccountSyncEndsTheAccessOfThoseWhoLostTheService(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	authtest.AddRecords(t, n.Pool)
	for _, subject := range []string{"left", "moved", "stayed"} {
		signInAs(t, n, subject, subject+"@example.org")
	}
	_, err := n.Auth.Grant(authtest.Operator(t), "moved@example.org", "", auth.Scope{Group: auth.LocalAuthority, LocalAuthorityCode: "203"})
	require.NoError(t, err)
	fake.Users = []dfesignintest.User{holderFor("MOVED", "202"), holderFor("STAYED", "202"), holderFor("STAYED", "201")}

	require.Equal(t, 1, n.run(queue.Request{Job: "account-sync", DryRun: true}).Counts["lostService"])
	require.Empty(t, n.text(disabledEmails))

	require.Subset(t, n.run(accountJob).Counts, queue.Counts{"users": 2, "lostService": 1, "lostOrganisation": 1})
	require.Equal(t, "left@example.org", n.text(disabledEmails), "those who never signed in there are not judged")
	for email, authority := range map[string]string{"moved@example.org": "203", "stayed@example.org": "201"} {
		account, err := n.Auth.Account(authtest.Operator(t), email)
		require.NoError(t, err)
		require.Equal(t, []auth.Scope{{Group: auth.LocalAuthority, LocalAuthorityCode: authority}}, account.Scopes)
	}
	require.Zero(t, n.run(accountJob).Counts["users"])
}

func TestOneListingThatMissesSomeoneEndsNoAccess(t *testing.T) {
	t.Parallel()
	n, fake := withSignIn(t)
	fake.Users = []dfesignintest.User{holderFor("B2", "201")}
	signInAs(t, n, "b2", "sam@example.org")
	n.run(accountJob)

	// The first request is for those who were disabled, and the second for all who hold the service.
	before := fake.Requests()
	fake.Fail(1, 1, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"users":[]}`) })
	n.run(accountJob)
	require.Equal(t, before+3, fake.Requests())
	require.Empty(t, n.text(disabledEmails))
}

func TestAnEmptyListLocksNobodyOutUntilSomeoneHasLooked(t *testing.T) {
	t.Parallel()
	n, _ := withSignIn(t)
	authtest.AddRecords(t, n.Pool)
	for i := range 11 {
		signInAs(t, n, fmt.Sprint(i), fmt.Sprintf("user%d@example.org", i))
	}
	require.Equal(t, queue.Held, n.runScheduled("account-sync").State)
	require.Equal(t, "pat@example.org", n.text(disabledEmails), "someone named as disabled does not wait")
	require.Equal(t, 11, n.run(accountJob).Counts["lostService"])
}
