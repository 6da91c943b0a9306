package importer_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOtherHeadingsNameTheSameFields(t *testing.T) {
	s := newSite(t)
	require.NotContains(t, s.load("URN,Local authority (code),Local authority (name),Establishment number,Establishment name,Type of establishment,"+
		"Phase of education,Establishment status,Opening date\n100001,201,Larkshire,2904,Larkfield,Community School,Primary,Open,01/09/2001\n").Stderr, "warning")
	require.JSONEq(t, `[true, "201/2904", {"code": "01"}, {"code": "2"}, "2001-09-01"]`, s.school("isOpen dfeNumber type { code } phase { code } openDate", "@values"))

	for _, same := range []string{
		"URN,Name,Local authority,Type,Phase of education,Status,Open date\n100001,Larkfield,Larkshire,Community school,Primary,Open,2001-09-01\n",
		"urn,name,localAuthority,type,phase,status\n100001,Larkfield,201,1,2,1\n",
		`{"urn":100001,"name":"Larkfield","typeCode":"01","statusName":"Open","town":null}` + "\n",
	} {
		output := s.load(same)
		require.Contains(t, output.Stdout, "Nothing changed.", same)
		require.NotContains(t, output.Stderr, "warning", same)
	}
	require.Contains(t, s.load("URN,Name,EstablishmentName\n100001,Nickname,Larkfield\n").Stderr, "passed over: Name")
	require.Equal(t, `"Larkfield"`, s.school("name", "name"))

	s.load("UID,Group Name,Group Type,Group Type (code),Status,Status (code)\n99006,Meadow Trust,Multi-academy trust,06,Open,OPEN\n")
	require.True(t, s.Query("{ group(uid: 99006) { isOpen } }", nil).Get("group.isOpen").Bool())
}

func TestAnUnknownStatusIsNotClosed(t *testing.T) {
	s := newSite(t)
	s.load("URN,EstablishmentName,EstablishmentStatus (code),Easting,Northing\n100001,Larkfield,,451200,206300\n100002,Fenside,2,351200,406300\n")
	s.load("Group UID,Group Name\n99006,Meadow Trust\n")
	found := s.Query(`{ shut: establishments(filter: {isOpen: false}) { nodes { urn } } open: establishments(filter: {isOpen: true}) { totalCount }
		groups(filter: {isOpen: false}) { totalCount } }`, nil)
	require.JSONEq(t, "[[100002],0,0]", found.Get("[shut.nodes.#.urn,open.totalCount,groups.totalCount]").Raw)
	for path, isClosed := range map[string]bool{"/establishments/100001": false, "/establishments/100002": true} {
		require.Equal(t, isClosed, strings.Contains(s.Send(http.MethodGet, path, nil).Body, "isClosed"), path)
	}
}

func TestAProgramsMarkForNothingIsNull(t *testing.T) {
	s := newSite(t)
	for _, mark := range []string{"NA", "NULL", `\N`, "#N/A", "N/A", "nan", "None"} {
		output := s.load(strings.ReplaceAll("URN,EstablishmentName,Locality,UKPRN,OpenDate,HeadFirstName,HeadLastName\n"+
			"100001,Larkfield,?,?,?,?,?\n100002,Fenside,Northside,10099905,01-09-2001,Li,Na\n20001,Acorn,?,?,?,Jo,NULL\n", "?", mark))
		require.Contains(t, output.Stderr, "cells that hold only "+mark+" were read as empty")
		require.JSONEq(t, `[[null,null,null,null],["Northside",10099905,"2001-09-01","Na"],[null,null,null,"NULL"]]`,
			s.Query("{ establishmentsByUrn(urns: [100001, 100002, 20001]) { address { locality } ukprn openDate headLastName } }", nil).
				Get("establishmentsByUrn.#.[address.locality,ukprn,openDate,headLastName]").Raw, mark)
	}
	s.load("URN,EstablishmentName,Locality,HeadLastName\n100001,Larkfield,,NA\n100002,Fenside,,Null\n")
	require.Equal(t, `"NA"`, s.school("headLastName", "headLastName"), "this file leaves its empty cells empty")
}

func TestTextHoldsNoControlCharacters(t *testing.T) {
	s := newSite(t)
	output := s.try("URN,EstablishmentName,TelephoneNum\n100001,\"Larkfield\r\n Cafe\u0301\",\u202a01632 960001\u202c\n100002,Fen\x1b[2Jside,\n")
	require.Contains(t, output.Stderr, "line 4, column EstablishmentName: the value holds the control character U+001B")
	require.Equal(t, `["Larkfield Café","01632 960001"]`, s.school("name telephone", "@values"))
}
