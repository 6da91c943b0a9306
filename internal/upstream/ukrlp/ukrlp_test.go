package ukrlp_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
	"github.com/gias-register/gias/internal/upstream/ukrlp"
	"github.com/gias-register/gias/internal/upstream/ukrlp/ukrlptest"
	"github.com/gias-register/gias/internal/upstream/upstreamtest"
	"github.com/gias-register/gias/test/testenv"
)

func ask(t *testing.T, answer http.HandlerFunc) ([]ukrlp.Provider, error) {
	t.Helper()
	client := ukrlp.New(ukrlp.Config{URL: upstreamtest.NewServer(t, answer).URL, StakeholderID: 77})
	return client.UpdatedSince(t.Context(), ukrlp.Beginning, ukrlp.Active)
}

func text(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

func TestTheRecordedReplyIsRead(t *testing.T) {
	t.Parallel()
	recorded, err := os.ReadFile(filepath.Join(testenv.Data(t), "../contracts/raw/ukrlp/response.xml"))
	require.NoError(t, err)
	providers, err := ask(t, text(string(recorded)))
	require.NoError(t, err)
	require.Equal(t, []ukrlp.Provider{{UKPRN: 10040271, CompanyNumbers: []string{"07891191"}}}, providers)
}

func TestOddSpellingsAreRead(t *testing.T) {
	t.Parallel()
	providers, err := ask(t, text(`<?xml version="1.0" encoding="ISO-8859-1"?><Envelope><ProviderQueryResponse>
		<MatchingProviderRecords><ProviderName>CAF`+"\xc9"+`</ProviderName><ProviderStatus>ACTIVE</ProviderStatus>
		<UnitedKingdomProviderReferenceNumber> 10099901 </UnitedKingdomProviderReferenceNumber>
		<VerificationDetails><VerificationAuthority>DFE(Schools Unique Reference Number)</VerificationAuthority>
		<VerificationID> 199901 </VerificationID></VerificationDetails></MatchingProviderRecords>
		<MatchingProviderRecords><UnitedKingdomProviderReferenceNumber>12</UnitedKingdomProviderReferenceNumber></MatchingProviderRecords>
		</ProviderQueryResponse></Envelope>`))
	require.NoError(t, err)
	require.Equal(t, []ukrlp.Provider{{UKPRN: 10099901, IsActive: true, URNs: []string{"199901"}}, {}}, providers)
}

func TestARefusalOrAPartialReplyIsNeverAnEmptyAnswer(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		answer  http.HandlerFunc
		message string
		code    fault.Code
	}{
		{ukrlptest.Fault("S:Server", "Try later"), "a fault: Try later", fault.Unavailable},
		{ukrlptest.Fault("S:Client", "Bad date"), "a fault: Bad date", upstream.Refused},
		{ukrlptest.Fault("S:Server", "Stakeholder 77 is not known"), "Stakeholder … is not known", upstream.Refused},
		{upstreamtest.Status(500), "answered 500", fault.Unavailable},
		{text(""), "holds no ProviderQueryResponse", fault.Unavailable},
		{text("<Envelope><ProviderQueryResponse><MatchingProviderRecords/>"), "unexpected EOF", fault.Unavailable},
	} {
		_, err := ask(t, test.answer)
		require.ErrorContains(t, err, test.message)
		require.Equal(t, test.code, fault.CodeOf(err), test.message)
	}
}
