package com.example.agent;

import io.github.openshell4j.junit.VerifyPolicy;

@VerifyPolicy(maximum = "openshell/maximum.yaml")
class SandboxPolicyTest {}
