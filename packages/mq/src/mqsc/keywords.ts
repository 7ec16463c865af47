import type { ObjectType } from "../objects/definition.ts";

export function splitWords(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Abbreviations are a fixed list, not arbitrary prefixes: `DEF` is valid and `DEFI` is not. */
export const verbSynonyms: ReadonlyMap<string, string> = new Map(
  Object.entries({
    DEF: "DEFINE",
    ALT: "ALTER",
    DIS: "DISPLAY",
    STA: "START",
    REF: "REFRESH",
    RES: "RESOLVE",
    REC: "RECOVER",
    ARC: "ARCHIVE",
    REV: "RVERIFY",
  }),
);

export const typeSynonyms: ReadonlyMap<string, string> = new Map(
  Object.entries({
    QL: "QLOCAL",
    QA: "QALIAS",
    QR: "QREMOTE",
    QM: "QMODEL",
    Q: "QUEUE",
    QC: "QCLUSTER",
    QS: "QSTATUS",
    CHL: "CHANNEL",
    CHS: "CHSTATUS",
    NL: "NAMELIST",
    PRO: "PROCESS",
    LSTR: "LISTENER",
    STC: "STGCLASS",
    BP: "BUFFPOOL",
    TPS: "TPSTATUS",
    SEC: "SECURITY",
    CHI: "CHINIT",
    CS: "CMDSERV",
  }),
);

export const objectTypes: readonly ObjectType[] = [
  "QMGR",
  "NAMELIST",
  "QLOCAL",
  "QMODEL",
  "QALIAS",
  "QREMOTE",
  "TOPIC",
  "CHANNEL",
  "SUB",
  "AUTHINFO",
  "BUFFPOOL",
  "CFSTRUCT",
  "COMMINFO",
  "LISTENER",
  "PROCESS",
  "PSID",
  "SERVICE",
  "STGCLASS",
];

/** The IBM MQ commands that are accepted but have no effect: object types, keyed by verb. */
export const ignoredCommands: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    ALTER: "SECURITY SMDS TRACE",
    ARCHIVE: "LOG",
    BACKUP: "CFSTRUCT",
    CLEAR: "TOPICSTR",
    DEFINE: "LOG MAXSMSGS",
    DELETE: "AUTHREC POLICY",
    DISPLAY: `APSTATUS ARCHIVE AUTHREC AUTHSERV CFSTATUS CHINIT CHLAUTH CMDSERV CONN ENTAUTH GROUP LOG LSSTATUS
      MAXSMSGS POLICY PUBSUB QMSTATUS SECURITY SMDS SMDSCONN SVSTATUS SYSTEM TCLUSTER THREAD TRACE USAGE`,
    MOVE: "QLOCAL",
    PING: "CHANNEL QMGR",
    PURGE: "CHANNEL",
    RECOVER: "BSDS CFSTRUCT",
    REFRESH: "CLUSTER QMGR SECURITY",
    RESET: "CFSTRUCT CHANNEL CLUSTER QMGR QSTATS SMDS TPIPE",
    RESOLVE: "CHANNEL INDOUBT",
    RESUME: "QMGR",
    RVERIFY: "SECURITY",
    SET: "ARCHIVE AUTHREC CHLAUTH LOG POLICY SYSTEM",
    START: "CHINIT CMDSERV LISTENER QMGR SERVICE SMDSCONN TRACE",
    STOP: "CHINIT CMDSERV CONN LISTENER QMGR SERVICE SMDSCONN TRACE",
    SUSPEND: "QMGR",
  }).map(([verb, types]) => [verb, splitWords(types)]),
);
