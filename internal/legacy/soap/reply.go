package soap

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/base/fault"
)

const (
	envelopeNamespace = "http://schemas.xmlsoap.org/soap/envelope/"
	serviceHost       = "ws.edubase.texunatech.com"
	serviceNamespace  = "http://" + serviceHost
	securityNamespace = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-wssecurity-secext-1.0.xsd"
	utilityNamespace  = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-wssecurity-utility-1.0.xsd"

	// The prefixes are the old service's, since clients that parse by hand may look for them.
	ws, dt, est = "ns2:", "ns3:", "ns4:"
	prefixes    = ` xmlns:ns2="` + serviceNamespace + `" xmlns:ns3="` + serviceNamespace + `/DataTypes"` +
		` xmlns:ns4="` + serviceNamespace + `/Establishment"`

	timestampLifetime = 5 * time.Minute
	timestampLayout   = "2006-01-02T15:04:05.000Z"
	xmlContentType    = "text/xml; charset=utf-8"
)

// writer builds XML with fixed prefixes, which encoding/xml cannot.
type writer struct{ bytes.Buffer }

func (x *writer) nest(name string, children func()) { x.nestWith(name, "", children) }

func (x *writer) nestWith(name, attributes string, children func()) {
	x.WriteString("<" + name + attributes + ">")
	children()
	x.WriteString("</" + name + ">")
}

func (x *writer) leaf(name, text string) {
	x.nest(name, func() { _ = xml.EscapeText(x, []byte(text)) }) // A buffer takes every write.
}

// envelope writes a reply around its body. Some clients fail without the timestamp.
func (x *writer) envelope(body func()) {
	now := time.Now().UTC()
	x.nestWith("SOAP-ENV:Envelope", ` xmlns:SOAP-ENV="`+envelopeNamespace+`"`, func() {
		x.nest("SOAP-ENV:Header", func() {
			x.nestWith("wsse:Security", ` xmlns:wsse="`+securityNamespace+`" SOAP-ENV:mustUnderstand="1"`, func() {
				x.nestWith("wsu:Timestamp", ` xmlns:wsu="`+utilityNamespace+`" wsu:Id="TS-`+uuid.NewString()+`"`, func() {
					x.leaf("wsu:Created", now.Format(timestampLayout))
					x.leaf("wsu:Expires", now.Add(timestampLifetime).Format(timestampLayout))
				})
			})
		})
		x.nest("SOAP-ENV:Body", body)
	})
}

func (x *writer) response(operation string, content func()) {
	x.envelope(func() { x.nestWith(ws+operation+"Response", prefixes, content) })
}

func (x *writer) send(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", xmlContentType)
	w.Header().Set("Content-Length", strconv.Itoa(x.Len()))
	w.WriteHeader(status)
	w.Write(x.Bytes())
}

var faultCodes = map[fault.Code]string{
	fault.Unauthenticated: "wsse:FailedAuthentication",
	codeMessageExpired:    "wsse:MessageExpired",
	codeInvalidSecurity:   "wsse:InvalidSecurity",
	codeVersionMismatch:   "SOAP-ENV:VersionMismatch",
	fault.RateLimited:     "SOAP-ENV:Client.QuotaExceeded",
	fault.Unavailable:     "SOAP-ENV:Server",
	fault.Internal:        "SOAP-ENV:Server",
}

// sendFault always has status 500, as SOAP 1.1 requires: .NET reads a fault from no other.
func sendFault(w http.ResponseWriter, cause *fault.Error) {
	var x writer
	x.envelope(func() {
		x.nestWith("SOAP-ENV:Fault", ` xmlns:wsse="`+securityNamespace+`"`, func() {
			x.leaf("faultcode", cmp.Or(faultCodes[cause.Code], "SOAP-ENV:Client"))
			x.leaf("faultstring", cause.Message)
			if cause.Code == fault.BadInput {
				x.nest("detail", func() {
					x.nestWith(ws+"ValidationFault", prefixes, func() { x.leaf(ws+"ErrorMessage", cause.Message) })
				})
			}
		})
	})
	x.send(w, http.StatusInternalServerError)
}

// sendAttachment streams a file as MTOM. Clients take this apart by hand, so every byte of its framing is the old
// service's: the capitals, the quoted boundary, and the order of the headers, none of which mime/multipart keeps.
func sendAttachment(w http.ResponseWriter, operation, element string, file *io.SectionReader) {
	id := uuid.NewString()
	boundary := "----=_Part_0_" + id

	var x writer
	fmt.Fprintf(&x, "--%s\r\nContent-Type: application/xop+xml; charset=utf-8; type=\"text/xml\"\r\n\r\n", boundary)
	x.response(operation, func() {
		x.nest(ws+element, func() {
			fmt.Fprintf(&x, `<xop:Include xmlns:xop="http://www.w3.org/2004/08/xop/include" href="cid:%s%%40%s"/>`, id, serviceHost)
		})
	})
	fmt.Fprintf(&x, "\r\n--%s\r\nContent-Type: application/octet-stream\r\nContent-ID: <%s@%s>\r\n", boundary, id, serviceHost)
	x.WriteString("Content-Transfer-Encoding: binary\r\n\r\n")

	w.Header().Set("Content-Type", `Multipart/Related; boundary="`+boundary+`"; type="application/xop+xml"; start-info="text/xml"`)
	end := bytes.NewBufferString("\r\n--" + boundary + "--")
	w.Header().Set("Content-Length", strconv.FormatInt(int64(x.Len()+end.Len())+file.Size(), 10))
	_, _ = io.Copy(w, io.MultiReader(&x, file, end)) // The length tells the client if it was cut short.
}
