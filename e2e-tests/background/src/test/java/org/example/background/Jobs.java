package org.example.background;

import com.xxl.job.core.executor.XxlJobExecutor;
import java.time.Duration;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobDetail;
import org.quartz.JobExecutionContext;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.ScheduledTaskRegistrar;

@Configuration(proxyBeanMethods = false)
class Jobs implements SchedulingConfigurer {
  @Scheduled(fixedDelay = 200)
  void often() {
    Service.did("ran a fixed delay");
  }

  @Scheduled(cron = "* * * * * *")
  void byCron() {
    Service.did("ran a cron");
  }

  @Override
  public void configureTasks(ScheduledTaskRegistrar registrar) {
    registrar.addFixedRateTask(() -> Service.did("ran a configured task"), Duration.ofMillis(200));
  }

  /** As Spring Cloud's watches and Spring Integration's time-outs use the scheduler. */
  @Bean
  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the scheduler stops.
  ApplicationRunner housekeeping(TaskScheduler scheduler) {
    return arguments ->
        scheduler.scheduleAtFixedRate(() -> Service.did("kept house"), Duration.ofMillis(200));
  }

  @Bean
  JobDetail report() {
    return JobBuilder.newJob(Report.class).storeDurably().build();
  }

  @Bean
  Trigger everySecond(JobDetail report) {
    return TriggerBuilder.newTrigger()
        .forJob(report)
        .withSchedule(SimpleScheduleBuilder.repeatSecondlyForever())
        .build();
  }

  /** Only where it is held back, since its server cannot be kept to loopback. */
  @Bean(initMethod = "start")
  @ConditionalOnProperty(name = "side", havingValue = "new")
  XxlJobExecutor xxlJob(@Value("${stub}") String stub) {
    XxlJobExecutor executor = new XxlJobExecutor();
    executor.setAdminAddresses(stub + "/xxl");
    executor.setAppname("service");
    executor.setIp("127.0.0.1");
    executor.setLogPath("target/xxl-job");
    return executor;
  }

  public static class Report implements Job {
    @Override
    public void execute(JobExecutionContext context) {
      Service.did("ran a Quartz job");
    }
  }
}
