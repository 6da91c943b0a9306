package frontend_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAMergedSchoolLeadsOnWithItsDates(t *testing.T) {
	node := start(t)
	node.Apply(
		apptest.Create(register.Establishments, 100003, apptest.Fields{"name": "Oak Infants", "status": "2", "closeDate": "2014-08-31"}),
		apptest.Relate(register.Links, 100003, 100001, apptest.Fields{"type": "2K", "establishedDate": "2014-09-01"}))

	page := get(node.Client, "/establishments/100003").Body
	require.Regexp(t, `It continues as <a[^>]*/establishments/100002`, page)
	require.Regexp(t, `(?s)id="descent".*Oak Infants.*Old Oak School.*Took over on 1 September 2014.*100002.*Took over on 1 September 2020`, page)
	require.Regexp(t, `(?s)id="descent".*Oak Infants.*Succeeded on 1 September 2014.*Old Oak School.*this record`, get(node.Client, "/establishments/100002").Body)
}

func TestAGroupsFiguresAreThoseOfItsListedMembers(t *testing.T) {
	node := start(t)
	node.Apply(
		apptest.Update(register.Establishments, 100001, apptest.Fields{"numberOfPupils": "189"}),
		apptest.Update(register.Establishments, 100002, apptest.Fields{"numberOfPupils": "400"}),
		apptest.Create(register.Establishments, 100003, apptest.Fields{"name": "Acorn School", "status": "4", "numberOfPupils": "30"}),
		apptest.Relate(register.Memberships, 100001, 2001, nil),
		apptest.Relate(register.Memberships, 100002, 2001, nil),
		apptest.Relate(register.Memberships, 100003, 2001, nil))

	current, former, _ := strings.Cut(get(node.Client, "/groups/2001").Body, "Former members (1)")
	require.Regexp(t, `Members</dt>\s*<dd[^>]*>2<`, current)
	require.Regexp(t, `Pupils</dt>\s*<dd[^>]*>430<`, current)
	require.NotContains(t, current, "Old Oak School")
	require.Regexp(t, `(?s)Old Oak School.*Closed 31 August 2020`, former)
	require.Contains(t, get(node.Client, "/groups?q=oak").Body, "2 members")

	closed := get(node.Client, "/establishments/100001").Body
	require.Contains(t, closed, "Trust when it closed")
	require.NotContains(t, closed, "Still a member")
	require.Contains(t, get(backOffice(t, node), "/workspace/establishments/100001").Body, "/leave/2001", "it can still be given a leaving date")
}

func TestASchoolInAClosedTrustSaysSo(t *testing.T) {
	node := start(t)
	node.Apply(apptest.Relate(register.Memberships, 100002, 2001, nil))
	require.NotContains(t, get(node.Client, "/establishments/100002").Body, "trust has closed")

	node.Apply(apptest.Update(register.Groups, 2001, apptest.Fields{"status": register.GroupClosed, "closeDate": "2022-03-31"}))
	page := get(node.Client, "/establishments/100002").Body
	require.Regexp(t, `(?s)Its trust has closed.*<h1.*Oak Trust \(closed on 31 March 2022\).*The group closed on 31 March 2022`, page)
	require.NotContains(t, page, "Still a member")
}
