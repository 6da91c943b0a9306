package intent_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/access/auth/authtest"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
)

func TestAConversionNeedsAnAcademyTrust(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Apply(apptest.Create(register.Groups, 5004, apptest.Fields{"name": "Patron", "type": "05", "status": "OPEN"}))
	const convert = `convertToAcademy(urn: 100001, date: "2030-09-01"`
	for groups, reason := range map[string]string{
		")":                                   "needs an academy trust",
		", sponsorUid: 5004)":                 "needs an academy trust",
		", trustUid: 5004)":                   "5004 is not an academy trust",
		", trustUid: 1)":                      "There is no group 1",
		", trustUid: 5001, sponsorUid: 5003)": "5003 is not a sponsor",
	} {
		o.requireRefused(convert+groups, reason)
	}
	o.apply(convert + ", trustUid: 5001, sponsorUid: 5004)")
	require.Subset(t, o.memberships(), []string{"900000 5001 2030-09-01", "900000 5004 2030-09-01"})
}

func (o *office) reasons() []string {
	return o.rows("select concat_ws(' ', urn, reason_opened_code, reason_closed_code) from establishment where coalesce(reason_opened_code, reason_closed_code) is not null")
}

func TestAnAmalgamatedSchoolIsWhole(t *testing.T) {
	t.Parallel()
	const name = `values: [{field: "name", value: "United"}`
	for arguments, want := range map[string]string{
		name + "]":                  "Infant Lane ZZ1 1AA 451200 3 11 J",
		name + "], siteUrn: 100002": "Junior Road ZZ2 2BB 452000 3 11 J",
		name + `, {field: "postcode", value: "zz22bb"}, {field: "statutoryLowAge", value: "2"}]`: "Junior Road ZZ2 2BB 452000 2 11 J",
		name + `, {field: "postcode", value: "ZZ9 9ZZ"}]`:                                        "ZZ9 9ZZ 3 11 J",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t)
			o.Apply(
				apptest.Update(register.Establishments, 100001, apptest.Fields{
					"street": "Infant Lane", "easting": "451200", "northing": "206300", "statutoryLowAge": "3", "statutoryHighAge": "7", "region": "J",
				}),
				apptest.Update(register.Establishments, 100002, apptest.Fields{
					"street": "Junior Road", "postcode": "ZZ2 2BB", "easting": "452000", "northing": "206000", "statutoryLowAge": "7", "statutoryHighAge": "11",
				}))
			const amalgamate = `amalgamateEstablishments(urns: [100001, 100002], date: "2030-09-01", `
			o.requireRefused(amalgamate+name+"], siteUrn: 100003)", "not one of those that close")
			o.requireRefused(amalgamate+name+`, {field: "postcode", value: "ZZ9 9ZZ"}], siteUrn: 100001)`, "has another postcode")
			o.apply(amalgamate + arguments + ")")
			require.Equal(t, []string{want},
				o.rows("select concat_ws(' ', street, postcode, easting, statutory_low_age, statutory_high_age, region_code) from establishment where urn = 900000"))
			require.Equal(t, []string{"100001 01", "100002 01", "900000 01"}, o.reasons())
		})
	}
}

func TestAmalgamatedAcademiesStayInATrust(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const amalgamate = `amalgamateEstablishments(urns: [100004, 100005], date: "2030-09-01", values: [{field: "name", value: "United"}])`
	o.requireRefused(amalgamate, "needs an academy trust")
	o.apply(`moveAcademyToTrust(urn: 100005, trustUid: 5001, date: "2030-05-01")`)
	o.apply(amalgamate)
	require.Contains(t, o.memberships(), "900000 5001 2030-09-01")
}

func TestReasonsAreAlwaysRecorded(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	_, err := o.Admin.SaveCode(authtest.Operator(t), register.Code{List: register.ReasonsClosed.Name, Code: "06", Name: "Became an academy"}, nil)
	require.NoError(t, err)
	o.CatchUp()
	o.apply(`convertToAcademy(urn: 100001, date: "2030-09-01", trustUid: 5001, values: [{field: "reasonOpened", value: ""}])`)
	o.apply(`createEstablishment(values: [{field: "name", value: "Fresh"}, {field: "type", value: "15"}, {field: "localAuthority", value: "201"}])`)
	o.apply(`closeEstablishment(urn: 100002, closeDate: "2030-08-31")`)
	o.apply(`closeEstablishment(urn: 100003, closeDate: "2030-08-31", reason: "06")`)
	o.apply(`closeEstablishment(urn: 100003, closeDate: "2030-12-31")`)
	require.Equal(t, []string{"100001 06", "100002 02", "100003 06", "900000 10", "900001 06"}, o.reasons())
}
