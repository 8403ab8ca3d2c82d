-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "PersonRole" AS ENUM ('admin', 'supervisor', 'owner', 'reviewer', 'qa_lead', 'auditor');

-- CreateEnum
CREATE TYPE "KeyRole" AS ENUM ('agent', 'steward', 'connector', 'executor', 'admin', 'auditor');

-- CreateEnum
CREATE TYPE "ActorKind" AS ENUM ('person', 'key', 'system');

-- CreateEnum
CREATE TYPE "LinkKind" AS ENUM ('setup', 'invitation', 'reset');

-- CreateEnum
CREATE TYPE "IssueStatus" AS ENUM ('open', 'resolved');

-- CreateEnum
CREATE TYPE "FactKind" AS ENUM ('money', 'date', 'identifier', 'status', 'text', 'promise');

-- CreateEnum
CREATE TYPE "AttemptOutcome" AS ENUM ('ok', 'empty', 'partial', 'failed');

-- CreateEnum
CREATE TYPE "Channel" AS ENUM ('webhook', 'slack', 'email');

-- CreateEnum
CREATE TYPE "DeliveryStatus" AS ENUM ('pending', 'delivered', 'failed');

-- CreateEnum
CREATE TYPE "FieldKind" AS ENUM ('text', 'identifier', 'money', 'number', 'date');

-- CreateEnum
CREATE TYPE "Basis" AS ENUM ('production', 'validation');

-- CreateEnum
CREATE TYPE "DocumentRoute" AS ENUM ('review', 'accepted', 'validation');

-- CreateEnum
CREATE TYPE "DocumentStatus" AS ENUM ('in_review', 'reviewed', 'accepted', 'rejected', 'validation');

-- CreateEnum
CREATE TYPE "VerdictKind" AS ENUM ('correct', 'corrected', 'missed', 'invented', 'unreadable');

-- CreateEnum
CREATE TYPE "Score" AS ENUM ('right', 'wrong', 'unknown');

-- CreateEnum
CREATE TYPE "ReviewKind" AS ENUM ('first', 'second', 'settlement', 'amendment', 'recall');

-- CreateEnum
CREATE TYPE "ReviewStatus" AS ENUM ('pending', 'submitted', 'withdrawn');

-- CreateEnum
CREATE TYPE "ReviewQueue" AS ENUM ('risk', 'sample');

-- CreateEnum
CREATE TYPE "Trigger" AS ENUM ('customer_request', 'policy_gap', 'policy_exception', 'no_progress');

-- CreateEnum
CREATE TYPE "EscalationStatus" AS ENUM ('open', 'claimed', 'snoozed', 'resolved', 'handed_back', 'withdrawn');

-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('pending', 'approved', 'rejected', 'withdrawn', 'expired');

-- CreateEnum
CREATE TYPE "Grade" AS ENUM ('verified', 'extracted', 'inferred', 'estimated');

-- CreateEnum
CREATE TYPE "ConflictStatus" AS ENUM ('open', 'ruled');

-- CreateEnum
CREATE TYPE "GateCall" AS ENUM ('check', 'authorize');

-- CreateEnum
CREATE TYPE "GateResult" AS ENUM ('allow', 'deny', 'unknown');

-- CreateEnum
CREATE TYPE "OperationStatus" AS ENUM ('authorized', 'confirmed', 'no_effect', 'mismatch', 'unauthorized');

-- CreateEnum
CREATE TYPE "HoldKind" AS ENUM ('record', 'operation', 'policy', 'conflict', 'manual');

-- CreateEnum
CREATE TYPE "HoldStatus" AS ENUM ('open', 'closed');

-- CreateEnum
CREATE TYPE "DomainRole" AS ENUM ('owner', 'deputy');

-- CreateEnum
CREATE TYPE "SourceKind" AS ENUM ('gate', 'pointer', 'identity');

-- CreateEnum
CREATE TYPE "SourceStatus" AS ENUM ('stable', 'draft');

-- CreateEnum
CREATE TYPE "WhenMissing" AS ENUM ('fail_closed', 'surface_to_owner', 'fail_open');

-- CreateEnum
CREATE TYPE "RecordState" AS ENUM ('clear', 'blocked');

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "roles" "PersonRole"[],
    "passwordHash" TEXT,
    "oidcSubject" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastSignInAt" TIMESTAMPTZ(3),
    "disabledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "signedInAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccessLink" (
    "tokenDigest" TEXT NOT NULL,
    "kind" "LinkKind" NOT NULL,
    "personId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AccessLink_pkey" PRIMARY KEY ("tokenDigest")
);

-- CreateTable
CREATE TABLE "SignInThrottle" (
    "emailDigest" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "lastAttemptAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInThrottle_pkey" PRIMARY KEY ("emailDigest")
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "KeyRole" NOT NULL,
    "tokenDigest" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "domains" TEXT[],
    "sources" TEXT[],
    "actions" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sample" (
    "documentId" TEXT NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "rate" DOUBLE PRECISION NOT NULL,
    "drawOrder" DOUBLE PRECISION NOT NULL,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,
    "turnAt" TIMESTAMPTZ(3),
    "labelledAt" TIMESTAMPTZ(3),
    "disputedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Sample_pkey" PRIMARY KEY ("documentId")
);

-- CreateTable
CREATE TABLE "ArrivalRollup" (
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "route" "DocumentRoute" NOT NULL,
    "segment" TEXT NOT NULL,
    "documents" INTEGER NOT NULL,
    "heaviest" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ArrivalRollup_pkey" PRIMARY KEY ("documentType","extractor","day","route","segment")
);

-- CreateTable
CREATE TABLE "LabelRollup" (
    "basis" "Basis" NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "route" "DocumentRoute" NOT NULL,
    "segment" TEXT NOT NULL,
    "right" INTEGER NOT NULL,
    "wrong" INTEGER NOT NULL,
    "unknown" INTEGER NOT NULL,
    "documents" INTEGER NOT NULL,
    "weightSum" DOUBLE PRECISION NOT NULL,
    "weightSquares" DOUBLE PRECISION NOT NULL,
    "weightMax" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "LabelRollup_pkey" PRIMARY KEY ("basis","documentType","extractor","day","route","segment","right","wrong","unknown")
);

-- CreateTable
CREATE TABLE "Calibration" (
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "basis" "Basis" NOT NULL,
    "curve" JSONB NOT NULL,
    "labels" INTEGER NOT NULL,
    "fittedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Calibration_pkey" PRIMARY KEY ("documentType","extractor","segment","basis")
);

-- CreateTable
CREATE TABLE "CertificationAttempt" (
    "id" TEXT NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "basis" "Basis" NOT NULL,
    "target" DOUBLE PRECISION NOT NULL,
    "trialIds" TEXT[],
    "offered" DOUBLE PRECISION,
    "frozenAt" TIMESTAMPTZ(3) NOT NULL,
    "ranAt" TIMESTAMPTZ(3),
    "discardedAt" TIMESTAMPTZ(3),

    CONSTRAINT "CertificationAttempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Threshold" (
    "id" TEXT NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,
    "target" DOUBLE PRECISION NOT NULL,
    "attemptId" TEXT,
    "activatedById" TEXT NOT NULL,
    "activatedAt" TIMESTAMPTZ(3) NOT NULL,
    "cusum" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "cusumZeroAt" TIMESTAMPTZ(3) NOT NULL,
    "suspendedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Threshold_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DriftObservation" (
    "thresholdId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "wrong" BOOLEAN NOT NULL,
    "cusum" DOUBLE PRECISION NOT NULL,
    "observedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DriftObservation_pkey" PRIMARY KEY ("thresholdId","documentId")
);

-- CreateTable
CREATE TABLE "Case" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "customer" TEXT,
    "candidates" TEXT,
    "ticketUrl" TEXT,
    "rules" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "erasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Case_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Issue" (
    "caseId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" "IssueStatus" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Issue_pkey" PRIMARY KEY ("caseId","name")
);

-- CreateTable
CREATE TABLE "Fact" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "issue" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "FactKind" NOT NULL,
    "value" TEXT NOT NULL,
    "currency" TEXT,
    "source" TEXT,
    "extra" TEXT NOT NULL,
    "messageId" TEXT,
    "observedAt" TIMESTAMPTZ(3) NOT NULL,
    "recordedAt" TIMESTAMPTZ(3) NOT NULL,
    "authorKind" "ActorKind" NOT NULL,
    "authorName" TEXT NOT NULL,

    CONSTRAINT "Fact_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Message" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "raw" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "recordedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "outcome" "AttemptOutcome" NOT NULL,
    "query" TEXT NOT NULL,
    "result" TEXT NOT NULL,
    "failure" TEXT,
    "alternatives" TEXT[],
    "extra" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "recordedAt" TIMESTAMPTZ(3) NOT NULL,
    "authorName" TEXT NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Note" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Checkpoint" (
    "caseId" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "savedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("caseId","agent","name","version")
);

-- CreateTable
CREATE TABLE "Subscription" (
    "id" TEXT NOT NULL,
    "channel" "Channel" NOT NULL,
    "name" TEXT NOT NULL,
    "sealedAddress" TEXT NOT NULL,
    "sealedSecrets" TEXT[],
    "eventTypes" TEXT[],
    "cursor" BIGINT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "disabledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Subscription_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL,
    "subscriptionId" TEXT NOT NULL,
    "eventSequence" BIGINT NOT NULL,
    "recipientId" TEXT NOT NULL DEFAULT '',
    "status" "DeliveryStatus" NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMPTZ(3),
    "lastAttemptAt" TIMESTAMPTZ(3),
    "lastResult" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NotificationChoice" (
    "personId" TEXT NOT NULL,
    "channel" "Channel" NOT NULL,
    "topics" TEXT[],

    CONSTRAINT "NotificationChoice_pkey" PRIMARY KEY ("personId","channel")
);

-- CreateTable
CREATE TABLE "DocumentType" (
    "name" TEXT NOT NULL,
    "acceptedRate" DOUBLE PRECISION NOT NULL DEFAULT 0.05,
    "reviewRate" DOUBLE PRECISION NOT NULL DEFAULT 0.1,
    "sampleFloor" INTEGER NOT NULL DEFAULT 300,
    "target" DOUBLE PRECISION NOT NULL DEFAULT 0.02,
    "checks" JSONB NOT NULL DEFAULT '[]',
    "repeatKey" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DocumentType_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "FieldRule" (
    "documentType" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "kind" "FieldKind" NOT NULL,
    "dateOrder" TEXT,
    "required" BOOLEAN NOT NULL,

    CONSTRAINT "FieldRule_pkey" PRIMARY KEY ("documentType","segment")
);

-- CreateTable
CREATE TABLE "Extractor" (
    "documentType" TEXT NOT NULL,
    "basis" "Basis" NOT NULL,
    "name" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "firstSeenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Extractor_pkey" PRIMARY KEY ("basis","documentType","name")
);

-- CreateTable
CREATE TABLE "Document" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "serial" BIGSERIAL NOT NULL,
    "documentType" TEXT NOT NULL,
    "caseId" TEXT,
    "contentDigest" TEXT NOT NULL,
    "flags" TEXT[],
    "route" "DocumentRoute" NOT NULL,
    "reasons" JSONB NOT NULL,
    "status" "DocumentStatus" NOT NULL,
    "drawU" DOUBLE PRECISION,
    "drawOrder" DOUBLE PRECISION,
    "drawSecond" DOUBLE PRECISION,
    "acceptedRate" DOUBLE PRECISION,
    "reviewRate" DOUBLE PRECISION,
    "repeatDigest" TEXT,
    "sourceText" TEXT,
    "dueAt" TIMESTAMPTZ(3),
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,
    "reviewedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DocumentFile" (
    "documentKey" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "attachedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DocumentFile_pkey" PRIMARY KEY ("documentKey")
);

-- CreateTable
CREATE TABLE "Field" (
    "documentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "value" TEXT,
    "confidence" DOUBLE PRECISION,
    "truth" TEXT,
    "box" JSONB,
    "textStart" INTEGER,
    "textEnd" INTEGER,
    "thresholdId" TEXT,
    "verdict" "VerdictKind",
    "correction" TEXT,
    "score" "Score",

    CONSTRAINT "Field_pkey" PRIMARY KEY ("documentId","position")
);

-- CreateTable
CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "kind" "ReviewKind" NOT NULL DEFAULT 'first',
    "status" "ReviewStatus" NOT NULL DEFAULT 'pending',
    "version" INTEGER NOT NULL DEFAULT 1,
    "documentKey" TEXT NOT NULL,
    "documentType" TEXT NOT NULL,
    "riskGroup" INTEGER,
    "rankAt" TIMESTAMPTZ(3) NOT NULL,
    "lowestConfidence" DOUBLE PRECISION NOT NULL,
    "sampleOrder" DOUBLE PRECISION,
    "holderId" TEXT,
    "leasedFrom" "ReviewQueue",
    "leaseExpiresAt" TIMESTAMPTZ(3),
    "correctedType" TEXT,
    "rejection" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "submittedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verdict" (
    "reviewId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "verdict" "VerdictKind" NOT NULL,
    "value" TEXT,
    "score" "Score" NOT NULL,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("reviewId","name")
);

-- CreateTable
CREATE TABLE "ReviewSkip" (
    "reviewId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "skippedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ReviewSkip_pkey" PRIMARY KEY ("reviewId","personId")
);

-- CreateTable
CREATE TABLE "Escalation" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "activeCaseId" TEXT,
    "trigger" "Trigger" NOT NULL,
    "status" "EscalationStatus" NOT NULL,
    "version" INTEGER NOT NULL,
    "tags" TEXT[],
    "priority" INTEGER NOT NULL DEFAULT 0,
    "teamId" TEXT,
    "holderId" TEXT,
    "note" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "claimedAt" TIMESTAMPTZ(3),
    "climbedAt" TIMESTAMPTZ(3),
    "snoozedUntil" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Escalation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Handoff" (
    "id" TEXT NOT NULL,
    "escalationId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "trigger" "Trigger" NOT NULL,
    "title" TEXT,
    "summary" TEXT,
    "agentName" TEXT NOT NULL,
    "unread" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Handoff_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "escalationId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "action" TEXT NOT NULL,
    "operationId" TEXT,
    "status" "ProposalStatus" NOT NULL,
    "version" INTEGER NOT NULL,
    "proposedParams" TEXT NOT NULL,
    "params" TEXT NOT NULL,
    "paramsDigest" TEXT NOT NULL,
    "extra" TEXT NOT NULL,
    "reason" TEXT,
    "deciderId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Approval" (
    "proposalId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "paramsDigest" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("proposalId","personId")
);

-- CreateTable
CREATE TABLE "ApprovalCap" (
    "personId" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "amount" TEXT NOT NULL,

    CONSTRAINT "ApprovalCap_pkey" PRIMARY KEY ("personId","currency")
);

-- CreateTable
CREATE TABLE "Reply" (
    "id" TEXT NOT NULL,
    "escalationId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "afterMessage" INTEGER NOT NULL,
    "status" "DeliveryStatus" NOT NULL,
    "failure" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Reply_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Team" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "businessHours" JSONB,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TeamMember" (
    "teamId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "lead" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TeamMember_pkey" PRIMARY KEY ("teamId","personId")
);

-- CreateTable
CREATE TABLE "RoutingRule" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "trigger" "Trigger",
    "tag" TEXT,
    "minimumAmount" TEXT,
    "currency" TEXT,
    "teamId" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "deadlineMinutes" INTEGER NOT NULL,

    CONSTRAINT "RoutingRule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EventHead" (
    "id" INTEGER NOT NULL,
    "sequence" BIGINT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "EventHead_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "sequence" BIGINT NOT NULL,
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorKind" "ActorKind" NOT NULL,
    "actorId" TEXT,
    "caseId" TEXT,
    "subjectId" TEXT NOT NULL,
    "reach" TEXT[],
    "payloadId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("sequence")
);

-- CreateTable
CREATE TABLE "Payload" (
    "id" TEXT NOT NULL,
    "caseId" TEXT,
    "digest" TEXT NOT NULL,
    "salt" TEXT,
    "text" TEXT,
    "erasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Payload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "domain" TEXT,
    "value" TEXT,
    "unit" TEXT,
    "periodFrom" DATE,
    "periodTo" DATE,
    "identity" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Citation" (
    "id" TEXT NOT NULL,
    "claimId" TEXT NOT NULL,
    "statement" TEXT NOT NULL,
    "grade" "Grade" NOT NULL,
    "sourceName" TEXT NOT NULL,
    "url" TEXT,
    "excerpt" TEXT,
    "sourceText" TEXT,
    "excerptStart" INTEGER,
    "method" TEXT,
    "publishedAt" DATE,
    "collectedAt" DATE,
    "authorKind" "ActorKind" NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Citation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Conflict" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "domain" TEXT,
    "status" "ConflictStatus" NOT NULL,
    "version" INTEGER NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Conflict_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Ruling" (
    "id" TEXT NOT NULL,
    "conflictId" TEXT NOT NULL,
    "conflictVersion" INTEGER NOT NULL,
    "standingClaimIds" TEXT[],
    "reason" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Ruling_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "File" (
    "digest" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "File_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "FileChunk" (
    "digest" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("digest","position")
);

-- CreateTable
CREATE TABLE "Action" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "domainKey" TEXT,
    "irreversible" BOOLEAN NOT NULL,
    "oncePerCase" BOOLEAN NOT NULL,
    "readbackSeconds" INTEGER NOT NULL,
    "needsApproval" BOOLEAN NOT NULL DEFAULT false,
    "limitAmount" TEXT,
    "limitCurrency" TEXT,
    "limitPer" TEXT,
    "pausedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Action_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Requirement" (
    "actionKey" TEXT NOT NULL,
    "sourceKey" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "scopesFrom" TEXT,
    "receipt" BOOLEAN NOT NULL,

    CONSTRAINT "Requirement_pkey" PRIMARY KEY ("actionKey","sourceKey")
);

-- CreateTable
CREATE TABLE "GateDecision" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "operationKey" TEXT,
    "call" "GateCall" NOT NULL,
    "result" "GateResult" NOT NULL,
    "payloadId" TEXT NOT NULL,
    "decidedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GateDecision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Operation" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "activeKey" TEXT,
    "caseId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "status" "OperationStatus" NOT NULL,
    "decisionId" TEXT,
    "limitKey" TEXT,
    "limitAmount" TEXT,
    "executorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "readbackDueAt" TIMESTAMPTZ(3),
    "readBackAt" TIMESTAMPTZ(3),
    "evidence" TEXT,

    CONSTRAINT "Operation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Hold" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "kind" "HoldKind" NOT NULL,
    "status" "HoldStatus" NOT NULL,
    "openBlocker" TEXT,
    "code" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "domainKey" TEXT,
    "assigneeEmail" TEXT,
    "sourceKey" TEXT,
    "scope" TEXT,
    "operationId" TEXT,
    "conflictId" TEXT,
    "actions" TEXT[],
    "refused" TEXT[],
    "declineReason" TEXT,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "climbedAt" TIMESTAMPTZ(3),
    "closedAt" TIMESTAMPTZ(3),
    "closedByName" TEXT,
    "closeReason" TEXT,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Packet" (
    "id" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "senderName" TEXT NOT NULL,
    "taskId" TEXT,
    "body" TEXT NOT NULL,
    "checks" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "retractedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Packet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Desk" (
    "id" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Desk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DeskKey" (
    "purpose" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DeskKey_pkey" PRIMARY KEY ("purpose")
);

-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SavedResponse" (
    "id" TEXT NOT NULL,
    "requestDigest" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SavedResponse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Domain" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Domain_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DomainMember" (
    "domainKey" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "role" "DomainRole" NOT NULL,
    "position" INTEGER NOT NULL,
    "startsAt" TIMESTAMPTZ(3),
    "endsAt" TIMESTAMPTZ(3),

    CONSTRAINT "DomainMember_pkey" PRIMARY KEY ("domainKey","email")
);

-- CreateTable
CREATE TABLE "Source" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "domainKey" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "kind" "SourceKind" NOT NULL,
    "status" "SourceStatus" NOT NULL,
    "shape" TEXT,
    "maxAgeSeconds" INTEGER NOT NULL,
    "whenMissing" "WhenMissing" NOT NULL,
    "url" TEXT,
    "sealedCredential" TEXT,
    "lastFailure" TEXT,
    "lastFailureAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecordVersion" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "sourceKey" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "state" "RecordState" NOT NULL,
    "summary" TEXT,
    "content" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "authorKind" "ActorKind" NOT NULL,
    "authorId" TEXT,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "verifiedAt" TIMESTAMPTZ(3) NOT NULL,
    "voidedAt" TIMESTAMPTZ(3),
    "voidReason" TEXT,

    CONSTRAINT "RecordVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attachment" (
    "recordId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fileDigest" TEXT NOT NULL,

    CONSTRAINT "Attachment_pkey" PRIMARY KEY ("recordId","name")
);

-- CreateTable
CREATE TABLE "ReceiptKey" (
    "id" TEXT NOT NULL,
    "publicKey" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ReceiptKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL,
    "recordId" TEXT NOT NULL,
    "signerId" TEXT NOT NULL,
    "payloadId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "signature" TEXT NOT NULL,
    "signedAt" TIMESTAMPTZ(3) NOT NULL,
    "revokedAt" TIMESTAMPTZ(3),
    "revokeReason" TEXT,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attestation" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "sourceKey" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "operationKey" TEXT NOT NULL,
    "state" "RecordState" NOT NULL,
    "evidence" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attestation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "_ClaimToConflict" (
    "A" TEXT NOT NULL,
    "B" TEXT NOT NULL,

    CONSTRAINT "_ClaimToConflict_AB_pkey" PRIMARY KEY ("A","B")
);

-- CreateTable
CREATE TABLE "_OperationToReceipt" (
    "A" TEXT NOT NULL,
    "B" TEXT NOT NULL,

    CONSTRAINT "_OperationToReceipt_AB_pkey" PRIMARY KEY ("A","B")
);

-- CreateIndex
CREATE UNIQUE INDEX "Person_email_key" ON "Person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Person_oidcSubject_key" ON "Person"("oidcSubject");

-- CreateIndex
CREATE INDEX "Session_personId_idx" ON "Session"("personId");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE INDEX "AccessLink_personId_idx" ON "AccessLink"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_tokenDigest_key" ON "ApiKey"("tokenDigest");

-- CreateIndex
CREATE INDEX "Sample_documentType_extractor_receivedAt_idx" ON "Sample"("documentType", "extractor", "receivedAt");

-- CreateIndex
CREATE INDEX "Sample_documentType_turnAt_receivedAt_idx" ON "Sample"("documentType", "turnAt", "receivedAt");

-- CreateIndex
CREATE INDEX "Sample_documentType_labelledAt_receivedAt_idx" ON "Sample"("documentType", "labelledAt", "receivedAt");

-- CreateIndex
CREATE INDEX "CertificationAttempt_documentType_extractor_segment_frozenA_idx" ON "CertificationAttempt"("documentType", "extractor", "segment", "frozenAt");

-- CreateIndex
CREATE INDEX "Threshold_documentType_extractor_endedAt_idx" ON "Threshold"("documentType", "extractor", "endedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Case_key_key" ON "Case"("key");

-- CreateIndex
CREATE UNIQUE INDEX "Fact_caseId_issue_name_version_key" ON "Fact"("caseId", "issue", "name", "version");

-- CreateIndex
CREATE UNIQUE INDEX "Message_caseId_position_key" ON "Message"("caseId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_caseId_position_key" ON "Attempt"("caseId", "position");

-- CreateIndex
CREATE INDEX "Note_caseId_createdAt_idx" ON "Note"("caseId", "createdAt");

-- CreateIndex
CREATE INDEX "Delivery_status_nextAttemptAt_idx" ON "Delivery"("status", "nextAttemptAt");

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_subscriptionId_eventSequence_recipientId_key" ON "Delivery"("subscriptionId", "eventSequence", "recipientId");

-- CreateIndex
CREATE INDEX "Document_documentType_route_receivedAt_idx" ON "Document"("documentType", "route", "receivedAt");

-- CreateIndex
CREATE INDEX "Document_caseId_idx" ON "Document"("caseId");

-- CreateIndex
CREATE UNIQUE INDEX "Document_key_extractor_key" ON "Document"("key", "extractor");

-- CreateIndex
CREATE INDEX "DocumentFile_digest_idx" ON "DocumentFile"("digest");

-- CreateIndex
CREATE INDEX "Review_documentId_idx" ON "Review"("documentId");

-- CreateIndex
CREATE INDEX "Review_status_riskGroup_rankAt_lowestConfidence_idx" ON "Review"("status", "riskGroup", "rankAt", "lowestConfidence");

-- CreateIndex
CREATE INDEX "Review_status_sampleOrder_idx" ON "Review"("status", "sampleOrder");

-- CreateIndex
CREATE INDEX "Review_leaseExpiresAt_idx" ON "Review"("leaseExpiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Escalation_activeCaseId_key" ON "Escalation"("activeCaseId");

-- CreateIndex
CREATE INDEX "Escalation_status_dueAt_id_idx" ON "Escalation"("status", "dueAt", "id");

-- CreateIndex
CREATE INDEX "Escalation_finishedAt_id_idx" ON "Escalation"("finishedAt", "id");

-- CreateIndex
CREATE INDEX "Escalation_createdAt_id_idx" ON "Escalation"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Escalation_holderId_status_idx" ON "Escalation"("holderId", "status");

-- CreateIndex
CREATE INDEX "Escalation_caseId_idx" ON "Escalation"("caseId");

-- CreateIndex
CREATE UNIQUE INDEX "Handoff_escalationId_position_key" ON "Handoff"("escalationId", "position");

-- CreateIndex
CREATE INDEX "Proposal_caseId_action_operationId_idx" ON "Proposal"("caseId", "action", "operationId");

-- CreateIndex
CREATE UNIQUE INDEX "Proposal_escalationId_position_key" ON "Proposal"("escalationId", "position");

-- CreateIndex
CREATE INDEX "Reply_escalationId_createdAt_idx" ON "Reply"("escalationId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Team_name_key" ON "Team"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Event_id_key" ON "Event"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_payloadId_key" ON "Event"("payloadId");

-- CreateIndex
CREATE INDEX "Event_type_sequence_idx" ON "Event"("type", "sequence");

-- CreateIndex
CREATE INDEX "Event_caseId_sequence_idx" ON "Event"("caseId", "sequence");

-- CreateIndex
CREATE INDEX "Event_subjectId_sequence_idx" ON "Event"("subjectId", "sequence");

-- CreateIndex
CREATE INDEX "Event_actorId_sequence_idx" ON "Event"("actorId", "sequence");

-- CreateIndex
CREATE INDEX "Event_at_idx" ON "Event"("at");

-- CreateIndex
CREATE INDEX "Payload_caseId_idx" ON "Payload"("caseId");

-- CreateIndex
CREATE INDEX "Claim_caseId_topic_idx" ON "Claim"("caseId", "topic");

-- CreateIndex
CREATE UNIQUE INDEX "Claim_caseId_identity_key" ON "Claim"("caseId", "identity");

-- CreateIndex
CREATE INDEX "Citation_claimId_idx" ON "Citation"("claimId");

-- CreateIndex
CREATE INDEX "Conflict_status_openedAt_id_idx" ON "Conflict"("status", "openedAt", "id");

-- CreateIndex
CREATE INDEX "Conflict_caseId_idx" ON "Conflict"("caseId");

-- CreateIndex
CREATE UNIQUE INDEX "Ruling_conflictId_conflictVersion_key" ON "Ruling"("conflictId", "conflictVersion");

-- CreateIndex
CREATE UNIQUE INDEX "Action_key_key" ON "Action"("key");

-- CreateIndex
CREATE UNIQUE INDEX "GateDecision_payloadId_key" ON "GateDecision"("payloadId");

-- CreateIndex
CREATE INDEX "GateDecision_caseId_action_decidedAt_idx" ON "GateDecision"("caseId", "action", "decidedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Operation_activeKey_key" ON "Operation"("activeKey");

-- CreateIndex
CREATE UNIQUE INDEX "Operation_decisionId_key" ON "Operation"("decisionId");

-- CreateIndex
CREATE INDEX "Operation_key_createdAt_idx" ON "Operation"("key", "createdAt");

-- CreateIndex
CREATE INDEX "Operation_caseId_action_idx" ON "Operation"("caseId", "action");

-- CreateIndex
CREATE INDEX "Operation_status_readbackDueAt_idx" ON "Operation"("status", "readbackDueAt");

-- CreateIndex
CREATE INDEX "Operation_action_limitKey_idx" ON "Operation"("action", "limitKey");

-- CreateIndex
CREATE UNIQUE INDEX "Hold_openBlocker_key" ON "Hold"("openBlocker");

-- CreateIndex
CREATE INDEX "Hold_status_openedAt_id_idx" ON "Hold"("status", "openedAt", "id");

-- CreateIndex
CREATE INDEX "Hold_closedAt_id_idx" ON "Hold"("closedAt", "id");

-- CreateIndex
CREATE INDEX "Hold_caseId_status_idx" ON "Hold"("caseId", "status");

-- CreateIndex
CREATE INDEX "Hold_operationId_idx" ON "Hold"("operationId");

-- CreateIndex
CREATE INDEX "Packet_holdId_idx" ON "Packet"("holdId");

-- CreateIndex
CREATE INDEX "SavedResponse_expiresAt_idx" ON "SavedResponse"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Domain_key_key" ON "Domain"("key");

-- CreateIndex
CREATE INDEX "DomainMember_email_idx" ON "DomainMember"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Source_key_key" ON "Source"("key");

-- CreateIndex
CREATE INDEX "RecordVersion_sourceKey_verifiedAt_idx" ON "RecordVersion"("sourceKey", "verifiedAt");

-- CreateIndex
CREATE UNIQUE INDEX "RecordVersion_caseId_sourceKey_scope_version_digest_key" ON "RecordVersion"("caseId", "sourceKey", "scope", "version", "digest");

-- CreateIndex
CREATE UNIQUE INDEX "Receipt_payloadId_key" ON "Receipt"("payloadId");

-- CreateIndex
CREATE INDEX "Receipt_recordId_idx" ON "Receipt"("recordId");

-- CreateIndex
CREATE INDEX "Attestation_caseId_operationKey_idx" ON "Attestation"("caseId", "operationKey");

-- CreateIndex
CREATE INDEX "_ClaimToConflict_B_index" ON "_ClaimToConflict"("B");

-- CreateIndex
CREATE INDEX "_OperationToReceipt_B_index" ON "_OperationToReceipt"("B");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sample" ADD CONSTRAINT "Sample_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Threshold" ADD CONSTRAINT "Threshold_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "CertificationAttempt"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Threshold" ADD CONSTRAINT "Threshold_activatedById_fkey" FOREIGN KEY ("activatedById") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DriftObservation" ADD CONSTRAINT "DriftObservation_thresholdId_fkey" FOREIGN KEY ("thresholdId") REFERENCES "Threshold"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Issue" ADD CONSTRAINT "Issue_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fact" ADD CONSTRAINT "Fact_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Checkpoint" ADD CONSTRAINT "Checkpoint_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_subscriptionId_fkey" FOREIGN KEY ("subscriptionId") REFERENCES "Subscription"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_eventSequence_fkey" FOREIGN KEY ("eventSequence") REFERENCES "Event"("sequence") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NotificationChoice" ADD CONSTRAINT "NotificationChoice_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FieldRule" ADD CONSTRAINT "FieldRule_documentType_fkey" FOREIGN KEY ("documentType") REFERENCES "DocumentType"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Extractor" ADD CONSTRAINT "Extractor_documentType_fkey" FOREIGN KEY ("documentType") REFERENCES "DocumentType"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DocumentFile" ADD CONSTRAINT "DocumentFile_digest_fkey" FOREIGN KEY ("digest") REFERENCES "File"("digest") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Field" ADD CONSTRAINT "Field_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_reviewId_fkey" FOREIGN KEY ("reviewId") REFERENCES "Review"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewSkip" ADD CONSTRAINT "ReviewSkip_reviewId_fkey" FOREIGN KEY ("reviewId") REFERENCES "Review"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Escalation" ADD CONSTRAINT "Escalation_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Escalation" ADD CONSTRAINT "Escalation_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Escalation" ADD CONSTRAINT "Escalation_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Handoff" ADD CONSTRAINT "Handoff_escalationId_fkey" FOREIGN KEY ("escalationId") REFERENCES "Escalation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_escalationId_fkey" FOREIGN KEY ("escalationId") REFERENCES "Escalation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_deciderId_fkey" FOREIGN KEY ("deciderId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApprovalCap" ADD CONSTRAINT "ApprovalCap_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reply" ADD CONSTRAINT "Reply_escalationId_fkey" FOREIGN KEY ("escalationId") REFERENCES "Escalation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reply" ADD CONSTRAINT "Reply_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamMember" ADD CONSTRAINT "TeamMember_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamMember" ADD CONSTRAINT "TeamMember_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoutingRule" ADD CONSTRAINT "RoutingRule_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_payloadId_fkey" FOREIGN KEY ("payloadId") REFERENCES "Payload"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Citation" ADD CONSTRAINT "Citation_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conflict" ADD CONSTRAINT "Conflict_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_conflictId_fkey" FOREIGN KEY ("conflictId") REFERENCES "Conflict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FileChunk" ADD CONSTRAINT "FileChunk_digest_fkey" FOREIGN KEY ("digest") REFERENCES "File"("digest") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Action" ADD CONSTRAINT "Action_domainKey_fkey" FOREIGN KEY ("domainKey") REFERENCES "Domain"("key") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Requirement" ADD CONSTRAINT "Requirement_actionKey_fkey" FOREIGN KEY ("actionKey") REFERENCES "Action"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Requirement" ADD CONSTRAINT "Requirement_sourceKey_fkey" FOREIGN KEY ("sourceKey") REFERENCES "Source"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Requirement" ADD CONSTRAINT "Requirement_scopesFrom_fkey" FOREIGN KEY ("scopesFrom") REFERENCES "Source"("key") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GateDecision" ADD CONSTRAINT "GateDecision_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GateDecision" ADD CONSTRAINT "GateDecision_payloadId_fkey" FOREIGN KEY ("payloadId") REFERENCES "Payload"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Operation" ADD CONSTRAINT "Operation_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Operation" ADD CONSTRAINT "Operation_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "GateDecision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_domainKey_fkey" FOREIGN KEY ("domainKey") REFERENCES "Domain"("key") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_sourceKey_fkey" FOREIGN KEY ("sourceKey") REFERENCES "Source"("key") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_operationId_fkey" FOREIGN KEY ("operationId") REFERENCES "Operation"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Packet" ADD CONSTRAINT "Packet_holdId_fkey" FOREIGN KEY ("holdId") REFERENCES "Hold"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DomainMember" ADD CONSTRAINT "DomainMember_domainKey_fkey" FOREIGN KEY ("domainKey") REFERENCES "Domain"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Source" ADD CONSTRAINT "Source_domainKey_fkey" FOREIGN KEY ("domainKey") REFERENCES "Domain"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordVersion" ADD CONSTRAINT "RecordVersion_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordVersion" ADD CONSTRAINT "RecordVersion_sourceKey_fkey" FOREIGN KEY ("sourceKey") REFERENCES "Source"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attachment" ADD CONSTRAINT "Attachment_recordId_fkey" FOREIGN KEY ("recordId") REFERENCES "RecordVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attachment" ADD CONSTRAINT "Attachment_fileDigest_fkey" FOREIGN KEY ("fileDigest") REFERENCES "File"("digest") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_recordId_fkey" FOREIGN KEY ("recordId") REFERENCES "RecordVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_signerId_fkey" FOREIGN KEY ("signerId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_payloadId_fkey" FOREIGN KEY ("payloadId") REFERENCES "Payload"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES "ReceiptKey"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attestation" ADD CONSTRAINT "Attestation_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attestation" ADD CONSTRAINT "Attestation_sourceKey_fkey" FOREIGN KEY ("sourceKey") REFERENCES "Source"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attestation" ADD CONSTRAINT "Attestation_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_ClaimToConflict" ADD CONSTRAINT "_ClaimToConflict_A_fkey" FOREIGN KEY ("A") REFERENCES "Claim"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_ClaimToConflict" ADD CONSTRAINT "_ClaimToConflict_B_fkey" FOREIGN KEY ("B") REFERENCES "Conflict"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_OperationToReceipt" ADD CONSTRAINT "_OperationToReceipt_A_fkey" FOREIGN KEY ("A") REFERENCES "Operation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_OperationToReceipt" ADD CONSTRAINT "_OperationToReceipt_B_fkey" FOREIGN KEY ("B") REFERENCES "Receipt"("id") ON DELETE CASCADE ON UPDATE CASCADE;
