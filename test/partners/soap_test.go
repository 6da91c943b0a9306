package partners_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/test/apptest"
	"github.com/gias-register/gias/test/testenv"
)

const getLarkfield = `<ws:GetEstablishment><ws:Urn> 199901 </ws:Urn></ws:GetEstablishment>`

func envelope(userName, password string, expires time.Time, body string) string {
	return fmt.Sprintf(`<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" xmlns:ws="http://ws.edubase.texunatech.com"
		xmlns:dt="http://ws.edubase.texunatech.com/DataTypes" xmlns:o="urn:security"><s:Header><o:Security>
		<o:UsernameToken><o:Username>%s</o:Username><o:Password>%s</o:Password></o:UsernameToken>
		<o:Timestamp><o:Expires>%s</o:Expires></o:Timestamp>
		</o:Security></s:Header><s:Body>%s</s:Body></s:Envelope>`, userName, password, expires.Format(time.RFC3339Nano), body)
}

func (w *world) envelope(body string) string {
	return envelope(w.partner.Email, w.partner.Token, time.Now().Add(10*time.Second), body)
}

func (w *world) sendXML(document string) apptest.Reply {
	return w.WithHeader("Content-Type", "text/xml").Send(http.MethodPost, "/edubase/service", []byte(document))
}

func (w *world) soap(body string) apptest.Reply { return w.sendXML(w.envelope(body)) }

func unzip(t *testing.T, content []byte) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range archive.File {
		opened, err := file.Open()
		require.NoError(t, err)
		text, err := io.ReadAll(opened)
		require.NoError(t, err)
		files[file.Name] = string(text)
	}
	return files
}

// parseByHand takes an MTOM reply apart as the old service's clients do: by position and exact text.
func parseByHand(t *testing.T, contentType, body string) map[string]string {
	t.Helper()
	boundary := regexp.MustCompile(`^Multipart/Related; boundary="([\w=.-]+)"; type="application/xop\+xml"; start-info="text/xml"$`).FindStringSubmatch(contentType)
	require.NotNil(t, boundary, "%s\n%.500s", contentType, body)
	parts := strings.Split(body, "--"+boundary[1])
	require.Len(t, parts, 4)
	require.Equal(t, []string{"", "--"}, []string{parts[0], parts[3]})

	header, xml, _ := strings.Cut(parts[1], "\r\n\r\n")
	require.Equal(t, "\r\nContent-Type: application/xop+xml; charset=utf-8; type=\"text/xml\"", header)
	require.Regexp(t, `<wsse:Security [^>]*mustUnderstand="1"><wsu:Timestamp [^>]*><wsu:Created>[\d-]+T[\d:]+\.\d{3}Z</wsu:Created><wsu:Expires>`, xml)
	id := regexp.MustCompile(`<ns2:\w+><xop:Include [^>]*href="cid:([\w-]+)%40ws.edubase.texunatech.com"/>`).FindStringSubmatch(xml)
	require.NotNil(t, id)

	header, content, _ := strings.Cut(parts[2], "\r\n\r\n")
	require.Equal(t, "\r\nContent-Type: application/octet-stream\r\nContent-ID: <"+id[1]+"@ws.edubase.texunatech.com>\r\nContent-Transfer-Encoding: binary", header)
	return unzip(t, []byte(strings.TrimSuffix(content, "\r\n")))
}

func (w *world) download(body string) map[string]string {
	w.t.Helper()
	reply := w.soap(body)
	return parseByHand(w.t, reply.Header.Get("Content-Type"), reply.Body)
}

func headerOf(file string) string {
	return strings.NewReplacer(`"`, "", "\r", "").Replace(strings.SplitN(file, "\n", 2)[0])
}

func TestOneParserReadsOurExtractAndARecordedOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.defineExtract()
	ours := w.download(`<ws:GetExtract><ws:Id>4711</ws:Id></ws:GetExtract>`)
	require.Equal(t, []string{"groupLinks.csv", "groups.csv", "larkshire.csv", "links.csv"}, slices.Sorted(maps.Keys(ours)))
	require.Contains(t, ours["larkshire.csv"], "Fiert\xe9")
	require.Contains(t, ours["groups.csv"], `"99901","Larkfield Learning Trust","09990001","Multi-academy trust","06","","Open","OPEN"`)
	require.Contains(t, ours["groupLinks.csv"], "199901")
	require.NotContains(t, ours["larkshire.csv"]+ours["groupLinks.csv"], "199902")

	t.Run("recorded", func(t *testing.T) {
		recording, err := os.ReadFile(filepath.Join(testenv.Data(t), "..", "contracts", "raw", "legacy", "get-extract-response.mime"))
		if os.IsNotExist(err) {
			t.Skip("there is no recorded reply beside GIAS_TESTDATA")
		}
		require.NoError(t, err)
		boundary, _, _ := strings.Cut(string(recording[2:]), "\r\n")
		theirs := parseByHand(t, `Multipart/Related; boundary="`+boundary+`"; type="application/xop+xml"; start-info="text/xml"`, string(recording))
		for _, name := range []string{"links.csv", "groups.csv", "groupLinks.csv"} {
			const otherAddress = ",Group Street,Group Locality,Group Address 3,Group Town,Group County,Group Postcode"
			require.Equal(t, headerOf(theirs[name]), strings.TrimSuffix(headerOf(ours[name]), otherAddress))
		}
	})
}

func TestGroupExtractsAndReports(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	groups := w.download(`<ws:GetGroupExtract/>`)
	require.Regexp(t, `^Group UID,.*Group Status \(code\)`, headerOf(groups["groups.csv"]))
	require.Regexp(t, `^URN,Group UID,`, headerOf(groups["links.csv"]))

	w.run("job", "run", "extracts", "--wait")
	w.Apply(apptest.Update(register.Establishments, 199902, fields{"name": "Wren School"}))
	for generateNow, want := range map[string]string{"false": "Wren Academy", "true": "Wren School"} {
		report := w.download(`<ws:GetReport><ws:reportKey>edubasealldata</ws:reportKey><ws:isGenerateNow>` + generateNow +
			`</ws:isGenerateNow><ws:isZipped>1</ws:isZipped></ws:GetReport>`)
		require.Contains(t, report["edubasealldata.csv"], want)
	}

	require.NoError(t, os.RemoveAll(filepath.Join(w.Config.DataDir, "extracts")))
	require.NoError(t, w.Extracts.CheckStorage(t.Context()))
	report := w.download(`<ws:GetReport><ws:reportKey>edubasealldata</ws:reportKey><ws:isZipped>1</ws:isZipped></ws:GetReport>`)
	require.Contains(t, report["edubasealldata.csv"], "Wren School", "a file that is gone is written afresh")
}

func TestFindEstablishments(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Apply(apptest.Update(register.Establishments, 199902, fields{"town": "Wrenford"}))
	_, err := w.Pool.Exec(t.Context(), `begin; set local gias.rewriting_personal_values = on;
		update revision set applied_at = '2024-03-05 12:00Z' where revision < (select max(revision) from revision); commit`)
	require.NoError(t, err)

	urns := regexp.MustCompile(`<ns4:URN>(\d+)<`)
	for filter, want := range map[string]string{
		``: "199900 199901 199902",
		`<dt:TypeOfEstablishment>34</dt:TypeOfEstablishment><dt:LA>201</dt:LA>`:                                                          "199901",
		`<dt:EstablishmentStatus>Closed</dt:EstablishmentStatus>`:                                                                        "199900",
		`<dt:EstablishmentNumber>17</dt:EstablishmentNumber>`:                                                                            "199902",
		`<dt:EstablishmentName>wren</dt:EstablishmentName>`:                                                                              "199902",
		`<dt:OpenDate><dt:To>2016-09-01T00:00:00</dt:To></dt:OpenDate>`:                                                                  "199900 199901",
		`<dt:LastChangedDate><dt:From>2020-01-01</dt:From><dt:To>2024-03-05Z</dt:To></dt:LastChangedDate>`:                               "199901",
		`<dt:FieldsChangedDate><dt:To>2024-03-04</dt:To></dt:FieldsChangedDate>`:                                                         "",
		`<dt:FieldsChangedDate><dt:From>2024-03-06</dt:From><dt:Fields><dt:Value>Town</dt:Value></dt:Fields></dt:FieldsChangedDate>`:     "199902",
		`<dt:FieldsChangedDate><dt:From>2024-03-06</dt:From><dt:Fields><dt:Value>Postcode</dt:Value></dt:Fields></dt:FieldsChangedDate>`: "",
	} {
		reply := w.soap(`<ws:FindEstablishments><ws:Filter><dt:Page>0</dt:Page>` + filter + `</ws:Filter></ws:FindEstablishments>`)
		require.Equal(t, http.StatusOK, reply.Status, reply.Body)
		var found []string
		for _, match := range urns.FindAllStringSubmatch(reply.Body, -1) {
			found = append(found, match[1])
		}
		require.Equal(t, want, strings.Join(found, " "), filter)
	}
	past := w.soap(`<ws:FindEstablishments><ws:Filter><dt:Page>1</dt:Page></ws:Filter></ws:FindEstablishments>`).Body
	require.Contains(t, past, "<ns2:Establishments></ns2:Establishments><ns2:PageCount>1<")
}

func TestEachBadRequestGetsItsOwnFault(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.defineExtract()
	other, soon := w.anotherPartner(), time.Now().Add(time.Minute)
	good := w.envelope(getLarkfield)
	for want, document := range map[string]string{
		"<faultstring>Unknown URN<":     w.envelope(`<ws:GetEstablishment><ws:Urn>1</ws:Urn></ws:GetEstablishment>`),
		"<faultstring>Unknown extract<": envelope(other.Email, other.Token, soon, `<ws:GetExtract><ws:Id>4711</ws:Id></ws:GetExtract>`),
		"Unknown report":                w.envelope(`<ws:GetReport><ws:reportKey>larkshire</ws:reportKey></ws:GetReport>`),
		"<ns2:ErrorMessage>Page must":   w.envelope(`<ws:FindEstablishments/>`),
		"names no operation":            w.envelope(`<ws:GetEstablishmentChanges/>`),
		"wsse:FailedAuthentication":     envelope(w.partner.Email, other.Token, soon, getLarkfield),
		"wsse:MessageExpired":           envelope(w.partner.Email, w.partner.Token, time.Now().Add(-time.Minute), getLarkfield),
		"wsse:InvalidSecurity":          strings.Replace(good, "<o:Password>", `<o:Password Type="x#PasswordDigest">`, 1),
		"SOAP-ENV:VersionMismatch":      strings.Replace(good, "schemas.xmlsoap.org/soap/envelope/", "www.w3.org/2003/05/soap-envelope", 1),
		"a DTD is not allowed":          `<!DOCTYPE a [<!ENTITY b "c">]>` + good,
		"nested more than 32":           w.envelope(strings.Repeat("<a>", 40) + strings.Repeat("</a>", 40)),
		"at most 262144 bytes":          w.envelope(strings.Repeat(" ", 300<<10)),
		"cannot be read":                good[:len(good)/2],
	} {
		reply := w.sendXML(document)
		require.Equal(t, http.StatusInternalServerError, reply.Status, want)
		require.Contains(t, reply.Body, want)
	}

	require.Equal(t, http.StatusOK, w.sendXML("\uFEFF"+`<?xml version="1.0" encoding="ISO-8859-1"?>`+good).Status)
	mtom := w.WithHeader("Content-Type", `multipart/related; type="application/xop+xml"; boundary="b"`)
	require.Equal(t, http.StatusOK, mtom.Send(http.MethodPost, "/edubase/service", []byte("--b\r\nContent-ID: <0>\r\n\r\n"+good+"\r\n--b--")).Status)
}

func TestASOAPClientNeedsOnlyTheWSDL(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Import(apptest.DemoFiles(t, 0.002))
	w.defineExtract()
	got := runScript(t, "soap.js", apptest.Vars{"url": w.URL, "userName": w.partner.Email, "password": w.partner.Token})
	attachment := func(name string) []byte {
		content, err := base64.StdEncoding.DecodeString(got.Get(name).String())
		require.NoError(t, err)
		return content
	}

	require.JSONEq(t, `[199901, "Larkfield <Meadow> & \"Fierté\" Academy", {"Code":"1","DisplayName":"Open"},
		[{"Code":"99901","DisplayName":"Larkfield Learning Trust"}], 199900]`,
		got.Get("one.Establishment.[URN,EstablishmentName,EstablishmentStatus,Trusts.Value,EstablishmentLinkList.EstablishmentLink.0.LinkUrn]").Raw)
	require.Len(t, got.Get("all.Establishments.Establishment").Array(), 100)
	require.JSONEq(t, `{"URN":199900,"EstablishmentName":"Larkfield School"}`, got.Get("found.Establishments.Establishment.#(URN==199900)").Raw)
	require.Equal(t, "Unknown URN", got.Get("unknown").String())
	require.Contains(t, unzip(t, attachment("extract"))["larkshire.csv"], "Larkfield School")
	require.Contains(t, unzip(t, attachment("groups"))["groups.csv"], "TR99901")
	require.Contains(t, string(attachment("report")), "Wren Academy")
}
