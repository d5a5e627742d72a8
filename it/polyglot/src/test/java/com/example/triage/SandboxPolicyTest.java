package com.example.triage;

import io.github.openshell4j.junit.VerifyPolicy;

@VerifyPolicy(maximum = "openshell/maximum.yaml")
class SandboxPolicyTest {}
